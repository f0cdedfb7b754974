package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Address;
import roverlab.lab.Labs;
import roverlab.people.Role;

class ClassPageTest {
  private static final String MARKUP = "<b>\"Aki\"</b> & 実験";
  private static TestServer server;

  @RegisterExtension final Browser browser = new Browser();

  @BeforeAll
  static void start(@TempDir Path data) {
    server = TestServer.start(data);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void endEarlierCodes() {
    server.access().revokeAll();
  }

  private void checkAtBothSizes(String name) {
    browser.screenshot(name);
    browser.assertAccessible();
    browser.phone();
    browser.dark(true);
    browser.screenshot(name + "-phone");
    browser.assertNoSidewaysScroll();
    browser.assertAccessible();
    browser.laptop();
    browser.dark(false);
  }

  @Test
  void aTeacherShowsACodeSeesWhoJoinsAndWhoStopsTheRobot() {
    server.owner().post("/api/robot/simulate").expect(200);
    browser.open(server.link(Role.OWNER, "/class"));
    assertThat(browser.driver().getCurrentUrl()).isEqualTo(server.url("/class"));
    browser.click("#new-link");
    browser.awaitText(".link", "?token=");
    browser.click("#new-code");
    String code = browser.text(".code.shown");

    Client.Reply joined = server.stranger().postForm("/join", Map.of("code", code, "name", MARKUP));
    Client student = server.stranger().keepingCookieOf(joined).with("Origin", server.url(""));
    browser.awaitText(".members li", MARKUP);
    student.post("/api/robot/stop").expect(200);
    student.await("/api/audit", log -> !log.get("entries").isEmpty());
    browser.open(server.url("/class"));
    browser.awaitText("#audit td", MARKUP);
    browser.awaitText(".page-foot", "free");
    checkAtBothSizes("class");

    browser.click(".members li a");
    browser.click("#new-return-code");
    browser.awaitText(".code.shown", "-");
    checkAtBothSizes("return-code");
    browser.open(server.url("/class"));
    browser.find(".members li button").click();
    browser.driver().switchTo().alert().accept();
    browser.awaitText(".members h3", "Joined: 0");
    student.get("/api/runs").expect(401);
  }

  @Test
  void aStudentIsWarnedBeforeLosingARunAndToldWhenTheClassEnds() {
    String token = server.token(Role.OPERATOR, "Aki");
    SampleRuns.start(server.stranger().bearing(token), 30, "1");
    browser.expectError("status of 401");
    browser.open(server.url("/importance?token=" + token));
    browser.click(".page-foot button");
    browser.awaitText(".notice", "simulated runs that are still going will stop: 1");
    checkAtBothSizes("sign-out");

    Await.until(() -> server.openSockets() > 0, () -> "The page never listened");
    server.access().revoke(server.access().invitations().getFirst().id());
    browser.awaitText(".notice", "The class has ended");
  }

  @Test
  void plainHttpFromTheNetworkExplainsTheWarning(@TempDir Path data) {
    Address proxied = new Address("127.0.0.1", 0, null, "https://robot.test");
    try (TestServer shared = new TestServer(Labs.open(data), proxied, null)) {
      browser.driver().executeCdpCommand("Network.enable", Map.of());
      browser
          .driver()
          .executeCdpCommand(
              "Network.setExtraHTTPHeaders",
              Map.of("headers", Map.of("X-Forwarded-For", "192.0.2.7")));
      browser.open(shared.url("/"));
      assertThat(browser.find("#to-https").getDomAttribute("href"))
          .isEqualTo("https://robot.test/");
      checkAtBothSizes("to-https");
    } finally {
      browser
          .driver()
          .executeCdpCommand("Network.setExtraHTTPHeaders", Map.of("headers", Map.of()));
    }
  }

  @Test
  void aStudentMistypesTheCodeJoinsAndSignsOut() {
    String code = server.owner().post("/api/invitations", "{}").json().get("code").asText();
    browser.expectError("status of 401");
    browser.open(server.url("/"));
    browser.type("#code", "nope");
    browser.type("#name", MARKUP);
    browser.click("main button");
    browser.awaitText(".notice", "wrong or has ended");
    assertThat(browser.value("#name")).isEqualTo(MARKUP);
    checkAtBothSizes("sign-in");

    browser.type("#code", code.replace("-", " "));
    browser.click("main button");
    browser.awaitText(".page-foot", "Signed in as " + MARKUP);
    assertThat(browser.script("return document.cookie")).isEqualTo("");
    browser.click(".page-foot button");
    browser.find("#code");
    browser.open(server.url("/runs"));
    browser.awaitText("h1", "Sign in");
  }
}
