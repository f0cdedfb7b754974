package roverlab.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Labs;
import roverlab.people.Role;
import roverlab.run.Replay;
import roverlab.store.RunStore;
import roverlab.store.StoredFiles;
import roverlab.web.Client;
import roverlab.web.TestServer;

/** The protocol in the simulator. The Python package has tests of its own. */
class OutsideRunsTest {
  private static final String ONE_MINUTE = "'task': {'type': 'wall-avoidance', 'minutes': 1}";

  private TestServer server;
  private Client owner;

  @BeforeEach
  void serve(@TempDir Path data) {
    server = TestServer.start(data);
    owner = server.owner();
  }

  @AfterEach
  void close() {
    server.close();
  }

  private String played(String options, long seed, int action) {
    try (Script script = new Script(owner, options)) {
      script.ask("{'type': 'reset', 'seed': " + seed + "}");
      while (!script.step("" + action).at("/truncated/0").asBoolean(true)) {}
      return script.id;
    }
  }

  @Test
  void replayPlaysTheActionsAgainAndNamesAStepThatWasChanged() throws IOException {
    RunStore store = server.lab().store();
    String id;
    try (Script script = new Script(owner, "'task': 'follow-line'")) {
      script.ask("{'type': 'reset', 'seed': 3}");
      for (int n = 1; n <= 150; n++) {
        if (script.step("" + n % 2).at("/terminated/0").asBoolean() || n % 40 == 0) {
          script.ask("{'type': 'reset'}");
        }
      }
      script.ask("{'type': 'close'}");
      id = script.id;
    }
    assertThat(Replay.verify(store, id).text().toString())
        .startsWith("All 150 actions, played again");
    JsonNode moment = owner.get("/api/runs/" + id + "/moments/45").expect(200).json();
    assertThat(moment.at("/step/episode").asInt()).isGreaterThan(1);
    assertThat(moment.get("policy").isNull()).isTrue();

    StoredFiles.editStep(store.folder(id), 77, step -> step.put("reward", 99));
    assertThat(Replay.verify(store, id).text().toString()).startsWith("Step 77 does not agree");
  }

  @Test
  void runsOfOneNameMakeAnArmBesideABuiltInLearner() {
    List<String> ids = new ArrayList<>();
    for (long seed = 1; seed <= 2; seed++) {
      ids.add(played(ONE_MINUTE + ", 'name': 'Always ahead'", seed, 0));
      ids.add(
          Labs.run(
                  server.lab(),
                  Labs.request(
                      "{%s, 'learner': 'sga', 'speed': 'max', 'seed': %d}"
                          .formatted(ONE_MINUTE, seed)))
              .id());
    }

    try (Script vector =
        new Script(owner, ONE_MINUTE + ", 'name': 'Always back', 'count': 2, 'record': 'steps'")) {
      vector.ask("{'type': 'reset', 'seed': 1}");
      while (!vector.step("1, 1").at("/truncated/0").asBoolean(true)) {}
      vector.ask("{'type': 'close'}");
      owner
          .get("/api/studies/" + vector.id)
          .json()
          .at("/arms/0/runs")
          .forEach(row -> ids.add(row.get("id").asText()));
    }
    ids.add(played(ONE_MINUTE + ", 'name': 'Always back'", 3, 1));

    List<String> arms =
        owner
            .get("/api/compare/" + String.join(",", ids) + "/tables/arms.csv")
            .expect(200)
            .text()
            .lines()
            .toList();

    assertThat(arms).hasSize(4);
    assertThat(String.join("\n", arms)).contains("Always ahead", "Always back", "sga");
  }

  @Test
  void resettingInMidEpisodeGainsNothing() {
    for (String task : List.of("'follow-wall'", "{'type': 'reach-wall', 'target': 3}")) {
      try (Script plain = new Script(owner, "'task': " + task);
          Script restless = new Script(owner, "'task': " + task)) {
        plain.ask("{'type': 'reset', 'seed': 3}");
        restless.ask("{'type': 'reset', 'seed': 3}");
        for (int n = 0; n < 40; n++) {
          JsonNode step = plain.step("" + n % 3);
          assertThat(restless.step("" + n % 3)).isEqualTo(step);
          if (step.at("/terminated/0").asBoolean()) {
            step = plain.ask("{'type': 'reset'}");
          }
          assertThat(restless.ask("{'type': 'reset'}").get("observations"))
              .isEqualTo(step.get("observations"));
        }
      }
    }
  }

  @Test
  void aShortcutIsOnlyForAScriptHereThatAsksAndEndsWithItsSignIn() throws IOException {
    Client aki = server.as(Role.OPERATOR, "Aki");
    try (Script unasked = new Script(aki, ONE_MINUTE);
        Script untaken = new Script(aki, ONE_MINUTE + ", 'shortcut': true");
        Script script = new Script(aki, ONE_MINUTE + ", 'shortcut': true")) {
      List.of(unasked, untaken, script).forEach(each -> each.ask("{'type': 'reset'}"));
      assertThat(unasked.step("0").has("shortcut")).isFalse();
      Path offered = Path.of(untaken.step("0").get("shortcut").asText());
      assertThat(Files.getPosixFilePermissions(offered.getParent()))
          .isEqualTo(PosixFilePermissions.fromString("rwx------"));
      assertThat(untaken.step("0").has("shortcut")).isFalse();
      assertThat(offered.getParent()).doesNotExist();

      Path path = Path.of(script.step("0").get("shortcut").asText());
      try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(path))) {
        BufferedReader answers = new BufferedReader(Channels.newReader(channel, UTF_8));
        channel.write(UTF_8.encode("{\"type\": \"step\", \"actions\": [0]}\n"));
        assertThat(answers.readLine()).contains("rewards");
        assertThat(path.getParent()).doesNotExist();

        owner
            .delete("/api/invitations/" + aki.get("/api/me").json().path("id").asText())
            .expect(204);
        assertThat(answers.readLine()).isNull();
        assertThat(owner.get("/api/runs/" + script.id).json().at("/summary/steps").asInt())
            .isEqualTo(2);
      }
    }
  }

  @Test
  void aMistakeIsNamedAndTheRunGoesOn() {
    try (Script script = new Script(owner, ONE_MINUTE)) {
      assertThat(Script.problem(script.step("0"))).contains("Reset before");
      assertThat(Script.problem(script.ask("{'type': 'reset', 'seed': 1.5}"))).startsWith("seed:");
      script.ask("{'type': 'reset'}");
      for (String wrong : List.of("4", "-1", "0.5", "NaN", "null", "'forward'", "[0, 0]")) {
        assertThat(Script.problem(script.step(wrong)))
            .startsWith("action: must be a whole number from 0 to 3");
      }
      assertThat(Script.problem(script.step("0, 0"))).startsWith("actions:");
      for (String mask : List.of("[]", "[1]", "[true, true]", "true", "[true], 'seed': 1")) {
        assertThat(Script.problem(script.ask("{'type': 'reset', 'mask': " + mask + "}")))
            .startsWith("mask:");
      }
      assertThat(Script.problem(script.ask("[["))).contains("not valid");
      assertThat(script.step("0").path("rewards")).hasSize(1);

      owner.post("/api/runs/" + script.id + "/stop").expect(200);
      assertThat(Script.problem(script.step("0"))).contains("Stopped by Owner");
      assertThat(owner.get("/api/runs/" + script.id).json().at("/summary/steps").asInt()).isOne();
    }
  }

  @Test
  void onlyAScriptStartsAnOutsideLearner() {
    String run = "{\"task\": \"wall-avoidance\", \"learner\": \"outside\"}";
    String plan = "{\"task\": \"wall-avoidance\", \"arms\": [{\"learner\": \"outside\"}]}";
    assertThat(owner.post("/api/runs", run).expect(400).detail()).contains("script");
    assertThat(owner.post("/api/studies", plan).expect(400).detail()).contains("script");
    assertThat(owner.post("/api/runs/" + played(ONE_MINUTE, 1, 0) + "/rerun").expect(400).detail())
        .contains("script");
    assertThatThrownBy(() -> server.as(Role.VIEWER, "").socket("/api/environment"))
        .hasMessageContaining("403");
  }

  @Test
  void aScriptsStudyIsLeftToItsScript() {
    try (Script script = new Script(owner, ONE_MINUTE + ", 'count': 2, 'record': 'steps'")) {
      script.ask("{'type': 'reset', 'seed': 1}");
      script.step("0, 0");
      String run =
          owner.await("/api/runs", page -> page.get("runs").size() == 2).at("/runs/0/id").asText();
      assertThat(owner.post("/api/runs/" + run + "/stop").expect(409).detail()).contains("study");
      script.ask("{'type': 'close'}");

      String study = "/api/studies/" + script.id;
      assertThat(owner.post(study + "/resume").expect(400).detail()).contains("script");
      assertThat(owner.post(study + "/rerun?arm=0&repeat=1").expect(400).detail())
          .contains("script");
      assertThat(owner.get("/api/runs").json().get("runs")).hasSize(2);
      assertThat(owner.get("/api/runs/" + run).json().at("/summary/steps").asInt()).isOne();
    }
  }

  @Test
  void aStudentsScriptsCountAmongTheirRunsAndEndWhenTheyLeave() {
    Client aki = server.as(Role.OPERATOR, "Aki");
    List<Script> scripts = Stream.generate(() -> new Script(aki, ONE_MINUTE)).limit(5).toList();
    List<String> answers =
        scripts.stream().map(script -> Script.problem(script.ask("{'type': 'reset'}"))).toList();
    assertThat(answers.subList(0, 4)).containsOnly("");
    assertThat(answers.getLast()).contains("You have 4 simulated runs");
    scripts.getFirst().step("0");

    owner.delete("/api/invitations/" + aki.get("/api/me").json().path("id").asText()).expect(204);

    assertThat(scripts.getFirst().socket.awaitClose()).isEqualTo(1008);
    JsonNode kept =
        owner.await(
            "/api/runs",
            page -> page.get("runs").size() == 1 && page.at("/runs/0/summary").isObject());
    assertThat(kept.at("/runs/0/summary/steps").asInt()).isOne();
  }
}
