package roverlab.web.robot;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.lab.Labs;
import roverlab.outside.Python;
import roverlab.outside.Script;
import roverlab.people.Role;
import roverlab.run.Replay;
import roverlab.web.Await;
import roverlab.web.Client;

/** Whatever becomes of a script, the motors stop and its steps are kept. */
class OutsideOnRobotTest extends ServedRobot {
  private static final int LEFT_FORWARD = 23;
  private static final String FORWARD = "0";

  private Client aki;

  @BeforeEach
  void wire() {
    wireAndArm();
    aki = server.as(Role.OPERATOR, "Aki");
  }

  /** Placed on the robot, with two steps made. */
  private Script driving(String options) {
    Script script = new Script(aki, "'task': 'wall-avoidance', 'on': 'robot', " + options);
    script.send("{'type': 'reset'}");
    assertThat(script.next("waiting").path("text").asText()).contains("Robot placed");
    assertThat(pi.motorsOff()).isTrue();
    aki.post("/api/queue/placed", "{}").expect(200);
    script.next("reset");
    script.step(FORWARD);
    script.step(FORWARD);
    return script;
  }

  private void assertEnds(String id, String reason) {
    JsonNode run = server.owner().await("/api/runs/" + id, each -> each.hasNonNull("summary"));
    assertThat(pi.motorsOff()).isTrue();
    assertThat(run.path("endReason").asText()).containsPattern(reason);
    assertThat(run.at("/summary/steps").asInt()).isGreaterThanOrEqualTo(2);
    assertThat(Replay.verify(server.lab().store(), id).agrees()).isTrue();
  }

  @Test
  void theMotorsRestForALateActionAndRunOnThroughATimelyOne() {
    try (Script script = driving("'stepSeconds': 0.05")) {
      Await.until(pi::motorsOff, () -> "The motors never rested");
      int before = pi.edges().size();
      for (int n = 0; n < 20; n++) {
        script.step(FORWARD);
      }
      long starts =
          pi.edges().stream()
              .skip(before)
              .filter(edge -> edge.pin() == LEFT_FORWARD && edge.high())
              .count();
      script.ask("{'type': 'close'}");

      JsonNode steps = aki.get("/api/runs/" + script.id + "/steps?after=2").json().get("steps");
      assertThat(steps.get(0).path("waited").asDouble()).isPositive();
      assertThat(steps.findValues("waited")).hasSize((int) starts).hasSizeLessThan(20);
      assertThat(aki.get("/api/runs/" + script.id + "/charts").json().get("notices").toString())
          .contains("motors rested");
      assertThat(aki.get("/api/queue").json().get("paused").asBoolean()).isFalse();
    }
  }

  @Test
  void aHungScriptLosesTheRobot() {
    try (Script script = driving("'stepSeconds': 0.05, 'patienceSeconds': 2")) {
      assertEnds(script.id, "silent for 2 s");
      assertThat(Script.problem(script.step(FORWARD))).contains("silent for 2 s");
      assertThat(aki.get("/api/queue").json().get("paused").asBoolean()).isFalse();
      assertThat(aki.post("/api/runs/" + script.id + "/rerun").expect(400).detail())
          .contains("script");
    }
  }

  @Test
  void aNewEpisodeWaitsForAPersonAndSaysSo() {
    String task =
        "'task': {'type': 'custom', 'sensors': [{'name': 'dice', 'kind': 'noise'}], 'actions': 'wheels', 'reward': 'metres', 'until': '1'}";
    try (Script script = new Script(aki, task + ", 'on': 'robot'")) {
      script.send("{'type': 'reset'}");
      script.next("waiting");
      aki.post("/api/queue/placed", "{}").expect(200);
      script.next("reset");
      for (int episode = 1; episode <= 2; episode++) {
        assertThat(script.step("[1, 1]").at("/terminated/0").asBoolean()).isTrue();
        assertThat(pi.motorsOff()).isTrue();
        script.send("{'type': 'reset'}");
        assertThat(script.next("waiting").path("text").asText()).contains("back at its start");
        server.owner().post("/api/robot/placed", "{}");
        script.next("reset");
      }
    }
  }

  @Test
  void aLinkThatDropsDuringAStepEndsTheRun() {
    Script script = driving("'stepSeconds': 0.5");
    script.send("{'type': 'step', 'actions': [0]}");
    awaitPin(LEFT_FORWARD);
    script.close();
    assertEnds(script.id, "went away");
  }

  @Test
  void anEmergencyStopAnswersTheStepThatIsGoing() {
    try (Script script = driving("'stepSeconds': 1")) {
      script.send("{'type': 'step', 'actions': [0]}");
      awaitPin(LEFT_FORWARD);
      server.as(Role.VIEWER, "").post("/api/robot/stop").expect(200);
      assertThat(pi.motorsOff()).isTrue();
      JsonNode answer = script.next("error|step");
      assertThat(Script.problem(answer.has("problem") ? answer : script.step(FORWARD)))
          .contains("emergency stop");
      assertEnds(script.id, "emergency stop");
      assertThat(server.lab().queue().state().unfinished()).as("offered for a retry").isEmpty();
    }
  }

  @Test
  void aRevokedLinkEndsTheRun() {
    try (Script script = driving("'stepSeconds': 0.05")) {
      server
          .owner()
          .delete("/api/invitations/" + aki.get("/api/me").json().path("id").asText())
          .expect(204);
      assertThat(script.socket.awaitClose()).isEqualTo(1008);
      assertEnds(script.id, "signed the student out|went away");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"4", "NaN"})
  void aWrongActionEndsTheRun(String action) {
    try (Script script = driving("'stepSeconds': 0.05")) {
      assertThat(Script.problem(script.step(action))).contains("not " + action);
      assertThat(pi.motorsOff()).isTrue();
      assertEnds(script.id, "wrong action");
      assertThat(aki.get("/api/queue").json().get("paused").asBoolean()).isFalse();
    }
  }

  @Test
  void aKilledPythonEndsTheRun() throws IOException {
    String forever =
        """
        import roverlab
        env = roverlab.TaskEnv(on="robot", step_seconds=0.05)
        env.reset()
        while True: env.step(0)
        """;
    Process python = Python.command(server.link(Role.OPERATOR, "/"), "-c", forever).start();
    try {
      assertThat(python.inputReader().readLine()).contains("Robot placed");
      String id = aki.post("/api/queue/placed", "{}").expect(200).json().path("id").asText();
      Labs.awaitSteps(server.lab(), id, 2);
      python.destroyForcibly();
      assertEnds(id, "went away");
    } finally {
      python.destroyForcibly();
    }
  }
}
