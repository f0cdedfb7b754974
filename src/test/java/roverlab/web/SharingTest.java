package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Access;
import roverlab.access.Students;
import roverlab.people.Role;
import roverlab.web.http.Limits;

class SharingTest {
  private static final int POLICY_VIOLATION = 1008;

  private TestServer server;
  private Client owner;
  private JsonNode code;

  @BeforeEach
  void start(@TempDir Path data) {
    server = TestServer.start(data);
    server.stopClock();
    owner = server.owner();
    code = owner.post("/api/invitations", "{\"hours\": 1}").expect(201).json();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private Client.Reply enter(Client from, String typed, String name) {
    return from.postForm("/join", Map.of("code", typed, "name", name));
  }

  private Client student(String name) {
    Client.Reply joined =
        enter(server.stranger(), code.get("code").asText().toLowerCase(Locale.ROOT), name)
            .expect(303);
    return server.stranger().keepingCookieOf(joined).with("Origin", server.url(""));
  }

  private String inviteToken() {
    return code.get("link").asText().replaceFirst(".*=", "");
  }

  @Test
  void aWholeClassJoinsFromOneAddressAndStartsRunsUnderTheirNames() {
    List<Client> students =
        IntStream.rangeClosed(1, 40).mapToObj(n -> student("Student " + n)).toList();
    String run = SampleRuns.finished(students.getLast(), 1);
    assertThat(owner.get(run).json().at("/owner/name").asText()).isEqualTo("Student 40");
    assertThat(owner.get("/api/invitations").json().at("/invitations/0/members")).hasSize(40);
  }

  @Test
  void aClassCodeOpensNothingWithoutAName() {
    assertThat(enter(server.stranger(), code.get("code").asText(), " ").expect(400).text())
        .contains("Enter your name", code.get("code").asText());
    server.stranger().bearing(inviteToken()).get("/api/runs").expect(401);
    server.stranger().get("/?token=" + inviteToken()).expect(401);
  }

  @Test
  void scanningTheCodeAgainKeepsAStudentWhoTheyWere() {
    Client aki = student("Aki");
    aki.get("/join?invite=" + inviteToken()).expect(303);
    assertThat(enter(aki, code.get("code").asText(), "Ben").expect(303).header("Set-Cookie"))
        .isNull();
  }

  @Test
  void guessingIsSlowedButLocksNobodyOut() {
    Client aki = student("Aki");
    List<Integer> answers =
        IntStream.range(0, 30)
            .mapToObj(n -> enter(server.stranger(), "wrong" + n, "X").status())
            .toList();
    assertThat(answers.subList(0, Limits.WRONG_CODE_BURST)).containsOnly(401);
    assertThat(answers.subList(Limits.WRONG_CODE_BURST, 30)).containsOnly(429);
    String right = code.get("code").asText();
    enter(server.stranger(), right, "X").expect(429);

    aki.get("/api/runs").expect(200);
    server.stranger().get("/?token=" + server.token(Role.OWNER, "")).expect(303);
    server
        .stranger()
        .postForm("/join", Map.of("invite", inviteToken(), "name", "Scanner"))
        .expect(303);
    enter(
            server
                .stranger()
                .with("X-Forwarded-For", "192.0.2.7")
                .with("X-Forwarded-Proto", "https"),
            right,
            "Next desk")
        .expect(303);
    server.skip(Limits.WRONG_CODE_INTERVAL);
    enter(server.stranger(), right, "Patient").expect(303);
  }

  @Test
  void endingAMemberOrTheirCodeClosesTheirSockets() {
    String live = SampleRuns.finished(owner, 1) + "/live";
    Client aki = student("Aki");
    Client ben = student("Ben");
    try (ClientSocket akis = aki.socket(live);
        ClientSocket bens = ben.socket(live)) {
      owner.delete("/api/invitations/" + aki.get("/api/me").json().get("id").asText()).expect(204);
      assertThat(akis.awaitClose()).isEqualTo(POLICY_VIOLATION);
      aki.get("/api/runs").expect(401);
      ben.get("/api/runs").expect(200);

      owner.delete("/api/invitations/" + code.get("id").asText()).expect(204);
      assertThat(bens.awaitClose()).isEqualTo(POLICY_VIOLATION);
      ben.get("/api/runs").expect(401);
      enter(server.stranger(), code.get("code").asText(), "Late").expect(401);
    }
  }

  @Test
  void aViewerLinkWatchesUntilItExpires() {
    JsonNode link =
        owner.post("/api/invitations", "{\"role\": \"viewer\", \"hours\": 1}").expect(201).json();
    Client viewer = server.stranger().bearing(link.get("token").asText());
    try (ClientSocket socket = viewer.socket(SampleRuns.finished(owner, 1) + "/live")) {
      assertThat(socket.next().get("steps")).isNotEmpty();
      server.skip(Duration.ofHours(1));
      assertThat(socket.awaitClose()).isEqualTo(POLICY_VIOLATION);
    }
    viewer.get("/api/runs").expect(401);
    assertThat(owner.get("/api/invitations").json().get("invitations")).isEmpty();
  }

  @Test
  void revokingAllFromOutsideTheServerTakesEffectAtOnce() {
    try (ClientSocket socket = owner.socket(SampleRuns.finished(owner, 1) + "/live")) {
      Access command = new Access(server.lab().data(), Access.steadyClock());
      command.revokeAll();
      owner.get("/api/runs").expect(401);
      assertThat(socket.awaitClose()).isEqualTo(POLICY_VIOLATION);
      server.stranger().bearing(command.newOwnerLink()).get("/api/runs").expect(200);
    }
  }

  @Test
  void signingOutEndsAStudentsSessionButNotALink() {
    Client aki = student("Aki");
    try (ClientSocket socket = aki.socket(SampleRuns.finished(owner, 1) + "/live")) {
      aki.post("/sign-out").expect(303);
      assertThat(socket.awaitClose()).isEqualTo(POLICY_VIOLATION);
    }
    aki.get("/api/runs").expect(401);
    assertThat(student("Aki").get("/api/me").json().get("name").asText()).isEqualTo("Aki");

    String link = "/?token=" + server.token(Role.VIEWER, "");
    Client viewer = server.stranger().keepingCookieOf(server.stranger().get(link));
    viewer.with("Origin", server.url("")).post("/sign-out").expect(303);
    server.stranger().get(link).expect(303);
  }

  @Test
  void oneAddressCannotTakeEveryPlace() {
    List<Client> copies =
        IntStream.range(0, Students.MAX_MEMBERS_OF_AN_ADDRESS)
            .mapToObj(_ -> student("Aki"))
            .toList();
    String right = code.get("code").asText();

    assertThat(enter(server.stranger(), right, "Aki").expect(429).text())
        .contains("100 people have joined from this address");
    enter(
            server
                .stranger()
                .with("X-Forwarded-For", "192.0.2.7")
                .with("X-Forwarded-Proto", "https"),
            right,
            "Next desk")
        .expect(303);
    copies.getFirst().post("/sign-out").expect(303);
    student("Ben");
  }
}
