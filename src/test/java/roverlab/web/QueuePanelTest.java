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
    browser.awaitText("#queue-waiting", "<b>first</b>");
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
    assertThat(server.owner().get("/queue/line").text()).doesNotContain("Robot placed");
    assertThat(server.owner().post("/api/queue/placed").expect(409).detail())
        .as("the stop is still latched")
        .containsIgnoringCase("arm");
    server.owner().post("/api/robot/arm").expect(200);
    browser.find("#queue-placed");
    assertThat(server.owner().get("/queue/line").text()).doesNotContain("latched");
  }

  @Test
  void aLongNameLeavesTheButtonsOnAPhonesScreen() {
    join(server.as(Role.OPERATOR, "Aki"), "first");
    join(server.as(Role.OPERATOR, "W".repeat(30)), "W".repeat(100));
    browser.phone();
    browser.open(server.link(Role.OWNER, "/robot"));
    browser.awaitText("#queue-waiting", "WWW");
    browser.screenshot("queue-long-name");
    browser.assertNoSidewaysScroll();
    assertThat(browser.all("#queue-waiting button"))
        .isNotEmpty()
        .allMatch(button -> button.getRect().getX() + button.getRect().getWidth() <= 360);
  }

  @Test
  void aDoubleClickOrARedrawUnderThePointerActsOnNothingElse() {
    Client owner = server.owner();
    String first = join(server.as(Role.OPERATOR, "Aki"), "first");
    String second = join(server.as(Role.OPERATOR, "Ben"), "second");
    String third = join(server.as(Role.OPERATOR, "Cho"), "third");
    String fourth = join(server.as(Role.OPERATOR, "Dai"), "fourth");
    owner.post("/api/queue/pause").expect(200);
    browser.open(server.link(Role.OWNER, "/robot"));

    clickAndClickAgainOnceGone("#queue-resume");
    browser.find("#queue-placed");
    clickAndClickAgainOnceGone("#withdraw-" + second);

    JsonNode queue = owner.get("/api/queue").json();
    assertThat(queue.get("phase").asText()).isEqualTo("awaiting-placement");
    assertThat(queue.get("waiting").findValues("run").stream().map(run -> run.get("id").asText()))
        .containsExactly(first, third, fourth);
  }

  /** The second click comes from the page itself, at the same spot, the moment it has redrawn. */
  private void clickAndClickAgainOnceGone(String selector) {
    browser.find(selector);
    browser.script(
        """
        const selector = arguments[0];
        window.clickedAgain = false;
        document.addEventListener("click", ({x, y}) => {
          document.addEventListener("htmx:afterSettle", function again() {
            if (document.querySelector(selector)) return;
            document.removeEventListener("htmx:afterSettle", again);
            document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1}));
            window.clickedAgain = true;
          });
        }, {once: true});
        """,
        selector);
    browser.click(selector);
    browser.await("the second click", () -> (Boolean) browser.script("return window.clickedAgain"));
    browser.await(
        "its request",
        () -> (Boolean) browser.script("return !document.querySelector(\".htmx-request\")"));
  }

  @Test
  void aStudentSeesEachRunsOwnPlaceAndDrivesOnlyWhenItHoldsUpNobody() {
    Client aki = server.as(Role.OPERATOR, "Aki");
    String forward = "{\"drive\": \"forward\"}";
    aki.post("/api/robot/drive", forward).expect(200);
    join(server.as(Role.OPERATOR, "Ben"), "Ben's");
    assertThat(aki.get("/api/robot").json().get("drivenByHand").asBoolean()).isFalse();
    assertThat(aki.post("/api/robot/drive", forward).expect(409).detail()).contains("is waiting");

    join(aki, "one");
    String later = join(aki, "two");
    assertThat(aki.get("/runs/" + later).text()).contains("/queue/line?run=" + later);
    assertThat(aki.get("/queue/line?run=" + later).text())
        .contains("You are number 3", "I placed it for Ben")
        .doesNotContain("primary");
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
