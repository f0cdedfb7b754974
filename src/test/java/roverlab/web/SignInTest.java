package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Machine;
import roverlab.people.Role;

class SignInTest {
  private static TestServer server;

  @BeforeAll
  static void start(@TempDir Path data) {
    server = TestServer.start(data);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static Client browserOf(Role role) {
    return server
        .stranger()
        .keepingCookieOf(server.stranger().get("/?token=" + server.token(role, "Aki")));
  }

  @Test
  void aLinkBecomesACookieAndLeavesTheAddressBar() {
    String token = server.token(Role.OWNER, "");
    Client.Reply reply = server.stranger().get("/runs?q=a%20b&token=" + token).expect(303);
    assertThat(reply.header("Location")).isEqualTo("/runs?q=a%20b");
    assertThat(reply.header("Set-Cookie"))
        .contains("HttpOnly", "SameSite=Lax")
        .doesNotContain(token);
    assertThat(server.stranger().keepingCookieOf(reply).get("/api/me").json().get("role").asText())
        .isEqualTo("owner");
  }

  @Test
  void theBareAddressSaysHowToGetIn() {
    Client.Reply page = server.stranger().get("/").expect(401);
    assertThat(page.text()).contains("roverlab link", "Class code");
    assertThat(page.header("Content-Security-Policy"))
        .contains("default-src 'none'", "frame-ancestors 'none'")
        .doesNotContain("unsafe");
    Client.Reply api = server.stranger().get("/api/runs").expect(401);
    assertThat(api.header("Content-Type")).isEqualTo("application/problem+json");
    assertThat(api.detail()).contains("roverlab link");
    assertThat(server.stranger().get("/api/health").expect(200).text())
        .isEqualTo("{\"status\":\"ok\"}");
  }

  @Test
  void wrongTokensAndUnknownAddressesTellAStrangerNothing() {
    assertThat(server.stranger().get("/?token=wrong").expect(401).text())
        .contains("That link is incomplete");
    assertThat(server.stranger().bearing("wrong").get("/api/runs").expect(401).detail())
        .contains("token is wrong");
    server.stranger().get("/api/nothing").expect(401);
    server.stranger().send("HEAD", "/api/runs", "").expect(401);
    server.owner().get("/api/nothing").expect(404);
    server.owner().send("PUT", "/api/runs", "{}").expect(405);
  }

  @Test
  void aCookieWritesAndOpensSocketsOnlyFromTheLabsOwnPages() {
    Client browser = browserOf(Role.OWNER);
    String run = SampleRuns.finished(server.owner(), 1);
    for (Client elsewhere :
        List.of(
            browser,
            browser.with("Origin", "null"),
            browser.with("Origin", "http://other.test"),
            browser.with("Origin", "http://127.0.0.1:1"),
            browser.with("Origin", server.url(".other.test")))) {
      assertThat(elsewhere.post(run + "/stop").expect(403).detail()).contains("Origin");
      assertThatThrownBy(() -> elsewhere.socket(run + "/live")).hasMessage("Refused with 403");
    }
    Client own = browser.with("Origin", server.url(""));
    own.post(run + "/stop").expect(200);
    own.socket(run + "/live").close();
    server.stranger().with("Origin", "http://other.test").post("/join").expect(403);
  }

  @Test
  void onlyTheMachinesOwnNamesAreAnswered() {
    for (String host :
        List.of(
            "localhost:80", "LOCALHOST", "192.0.2.7", "[::1]:8080", Machine.names().getFirst())) {
      assertThat(healthAt(host)).as(host).isEqualTo(200);
    }
    for (String host :
        List.of(
            "other.test",
            "127.0.0.1.other.test",
            "localhost.other.test",
            Machine.names().getFirst() + ".other.test")) {
      assertThat(healthAt(host)).as(host).isEqualTo(403);
    }
  }

  @Test
  void tryingAViewerLinkKeepsTheOwnerSignedIn() {
    Client.Reply reply =
        browserOf(Role.OWNER).get("/?token=" + server.token(Role.VIEWER, "")).expect(303);
    assertThat(reply.header("Set-Cookie")).isNull();
  }

  @Test
  void theLanguageFollowsTheBrowserUntilItIsSwitched() {
    Client japanese = server.stranger().with("Accept-Language", "fr;q=0.9, en;q=0.5, ja-JP;q=0.8");
    assertThat(japanese.get("/join").text()).contains("<html lang=\"ja\"");
    Client switched = japanese.keepingCookieOf(japanese.get("/join?lang=en"));
    assertThat(switched.get("/join").text()).contains("<html lang=\"en\"");
  }

  private static int healthAt(String host) {
    return RawHttp.status(
        RawHttp.exchange(
            server.address().port(), "GET /api/health HTTP/1.1\r\nHost: " + host + "\r\n\r\n"));
  }
}
