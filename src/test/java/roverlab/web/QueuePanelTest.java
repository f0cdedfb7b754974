package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.robot.SystemClock;

/** The queue in a browser and over HTTP, on the stand-in robot with the real latch. */
class QueuePanelTest {
  private static final String CALL = "(!) The robot needs you";

  @RegisterExtension final Browser browser = new Browser();
  @TempDir Path data;
  private TestServer server;

  @BeforeEach
  void start() {
    server = TestServer.start(data);
    server.lab().robot().connection().simulate(new SystemClock());
    server.lab().robot().arm(Person.OWNER);
  }

  @AfterEach
  void stop() {
    browser.open("about:blank");
    server.close();
  }

  private static String join(Client person, String name) {
    String request =
        "{\"task\": {\"type\": \"wall-avoidance\", \"minutes\": 5}, \"learner\": \"sga\", \"on\": \"robot\", \"queue\": true, \"name\": \"%s\"}"
            .formatted(name);
    return person.post("/api/runs", request).expect(201).json().get("id").asText();
  }

  private void awaitCall(boolean calling) {
    browser.await("the tab's title", () -> browser.driver().getTitle().startsWith(CALL) == calling);
  }

  @Test
  void theOwnerReordersPlacesAndRetriesAndIsCalledWhenARunEndsBadly() {
    join(server.as(Role.OPERATOR, "Aki"), "<b>first</b>");
    String second = join(server.as(Role.OPERATOR, "Ben"), "second");
    join(server.owner(), "");
    browser.open(server.link(Role.OWNER, "/robot"));
    browser.awaitText("#queue-mine", "number 3 in line, with about 10 min");
    awaitCall(true);

    browser.click("#up-" + second);
    browser.awaitText("#queue-waiting tbody tr", "second");
    assertThat(browser.text("#queue-waiting")).contains("<b>first</b>");
    browser.assertAccessible();
    browser.click("#queue-placed");
    browser.awaitText("#queue-line", "On the robot now second");
    awaitCall(false);

    server.as(Role.VIEWER, "").post("/api/robot/stop").expect(200);
    browser.awaitText("#queue-line", "did not finish");
    awaitCall(true);
    browser.click("#queue summary");
    browser.find("#queue-rules");
    browser.screenshot("queue");
    browser.phone();
    browser.assertNoSidewaysScroll();
    browser.screenshot("queue-phone");
    browser.click("#retry-" + second);
    browser.awaitText("#queue-waiting tbody tr", "second");
    browser.click("#queue-resume");
    browser.awaitText("#queue-line", "The emergency stop is latched");
    assertThat(browser.text("#queue-line")).doesNotContain("Robot placed");
    assertThat(server.owner().post("/api/queue/placed").expect(409).detail())
        .as("the stop is still latched")
        .containsIgnoringCase("arm");
    server.owner().post("/api/robot/arm").expect(200);
    browser.find("#queue-placed");
    assertThat(browser.text("#queue-line")).doesNotContain("latched");
  }

  @Test
  void unattendedRunsFollowEachOtherWithNobodyThere() {
    Client owner = server.owner();
    owner.send("PUT", "/api/queue/rules", "{\"unattended\": true}").expect(200);
    String plan =
        "{\"task\": {\"type\": \"wall-avoidance\", \"minutes\": 0.02}, \"arms\": [{\"learner\": \"sga\"}, {\"learner\": \"random\"}], \"repeats\": 1, \"on\": \"robot\"}";
    String id = owner.post("/api/studies", plan).expect(201).json().get("id").asText();

    JsonNode study =
        owner.await("/api/studies/" + id, each -> each.get("status").asText().equals("finished"));
    assertThat(study.get("arms"))
        .hasSize(2)
        .allSatisfy(arm -> assertThat(arm.get("runs")).hasSize(1));
    assertThat(owner.get("/api/queue").json().get("paused").asBoolean()).isFalse();
  }
}
