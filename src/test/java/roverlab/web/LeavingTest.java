package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Access;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Departure;
import roverlab.people.Departure.Cause;
import roverlab.people.Person;

class LeavingTest {
  @TempDir Path data;
  private final List<Departure> told = new CopyOnWriteArrayList<>();
  private TestServer server;
  private JsonNode code;

  @BeforeEach
  void start() {
    Lab lab = Labs.open(data);
    lab.departures().listen(told::add);
    server = TestServer.start(lab);
    code = newCode();
    told.clear();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private JsonNode newCode() {
    return server.owner().post("/api/invitations", "{}").json();
  }

  private Client.Reply enter(Client browser, JsonNode with, String name) {
    return browser.postForm("/join", Map.of("code", with.get("code").asText(), "name", name));
  }

  private Client join(Client browser, JsonNode with, String name) {
    return server
        .stranger()
        .with("Origin", server.url(""))
        .keepingCookieOf(enter(browser, with, name).expect(303));
  }

  private Client join(String name) {
    return join(server.stranger(), code, name);
  }

  private static String id(Client person) {
    return person.get("/api/me").expect(200).json().get("id").asText();
  }

  private void awaitDeparture(Cause cause, String... ids) {
    Await.until(
        () ->
            told.stream()
                .anyMatch(one -> one.cause() == cause && Stream.of(ids).allMatch(one::includes)),
        () -> "No " + cause + " in " + told);
  }

  @Test
  void eachWayOfLeavingIsAnnouncedWithItsCauseAndToldToTheStudent() {
    Client aki = join("Aki");
    Client ben = join("Ben");
    Client chie = join("Chie");
    List<String> ids = Stream.of(aki, ben, chie, join("Dan")).map(LeavingTest::id).toList();
    aki.post("/sign-out").expect(303);
    awaitDeparture(Cause.SIGNED_OUT, ids.get(0));
    server.owner().delete("/api/invitations/" + ids.get(1)).expect(204);
    awaitDeparture(Cause.REMOVED, ids.get(1));
    assertThat(ben.get("/api/me").expect(401).detail()).contains("owner has signed you out");
    assertThat(told).noneMatch(one -> one.includes(ids.get(2)) || one.includes("owner"));

    server.owner().delete("/api/invitations/" + code.get("id").asText()).expect(204);
    awaitDeparture(Cause.CLASS_ENDED, ids.get(2), ids.get(3));
    assertThat(chie.get("/api/me").expect(401).detail()).startsWith("The class has ended");

    code = newCode();
    String late = id(join("Emi"));
    server.skip(Duration.ofHours(3));
    awaitDeparture(Cause.CLASS_EXPIRED, late);

    code = newCode();
    String last = id(join("Fay"));
    new Access(server.lab().data(), Access.steadyClock()).revokeAll();
    awaitDeparture(Cause.REVOKED, last);
  }

  @Test
  void aRestartAnnouncesOnlyThoseWhoAreGone() {
    String aki = id(join("Aki"));
    server.close();
    Lab lab = Labs.open(data);
    lab.departures().listen(told::add);
    server = TestServer.start(lab);
    awaitDeparture(Cause.GONE_AFTER_RESTART, "someone-else");
    assertThat(told).noneMatch(one -> one.includes(aki) || one.includes("owner"));
  }

  @Test
  void rejoiningKeepsTheAccountButNotTheRights() {
    Client aki = join("Aki");
    String first = id(aki);
    String run = SampleRuns.finished(aki, 1);
    String kept =
        aki.post("/sign-out").headers().allValues("Set-Cookie").getLast().split(";", 2)[0];

    Client sameBrowser = join(server.stranger().with("Cookie", kept), code, "Someone else");
    assertThat(Person.accountOf(id(sameBrowser))).isEqualTo(first);
    sameBrowser.delete(run).expect(403);
    assertThat(Person.accountOf(id(join("AKI")))).isEqualTo(first);
    assertThat(Person.accountOf(id(join("Ben"))))
        .as("a classmate at the same address")
        .isNotEqualTo(first);
    assertThat(Person.accountOf(id(join(server.stranger().with("Cookie", kept), newCode(), "Aki"))))
        .as("the next class on the same computer")
        .isNotEqualTo(first);

    server
        .owner()
        .send("PATCH", "/api/invitations/" + code.get("id").asText(), "{\"closed\": true}")
        .expect(204);
    assertThat(enter(server.stranger(), code, "New name").expect(403).text())
        .contains("closed to newcomers");
    sameBrowser.get("/api/me").expect(200);
  }

  @Test
  void aReturnCodeMovesAStudentToAnotherDeviceOnceAndStopsNothing() {
    Client phone = join("Aki");
    String aki = id(phone);
    String run = SampleRuns.finished(phone, 1);
    String ask = "/api/students/" + aki + "/return-code";
    JsonNode back = server.owner().post(ask).expect(201).json();
    Client laptop;
    try (ClientSocket socket = phone.socket("/presence")) {
      laptop = join(join("Aki"), back, "");
      assertThat(socket.awaitClose()).isEqualTo(1008);
    }
    assertThat(id(laptop)).isEqualTo(aki);
    assertThat(told).noneMatch(one -> one.includes(aki));
    phone.get("/api/me").expect(401);
    enter(server.stranger(), back, "").expect(401);
    assertThat(server.owner().get("/api/invitations").json().at("/invitations/0/members"))
        .hasSize(1);

    server.skip(Duration.ofDays(7));
    server.owner().post(ask).expect(409);
    newCode();
    join(server.stranger(), server.owner().post(ask).expect(201).json(), "")
        .delete(run)
        .expect(204);
  }
}
