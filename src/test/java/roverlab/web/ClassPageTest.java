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

    browser.click(".members li button");
    browser.awaitText(".members h3", "Joined: 0");
    student.get("/api/runs").expect(401);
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
