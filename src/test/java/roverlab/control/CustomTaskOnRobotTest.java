package roverlab.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.robot.FakeClock;
import roverlab.robot.wiring.Kit;
import roverlab.robot.wiring.Wiring;
import roverlab.run.Replay;
import roverlab.run.RunRequest;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.History;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.task.TaskSettings;
import roverlab.web.Await;

/** Whole runs on the simulated robot, on a fake clock that only the run's own thread moves. */
class CustomTaskOnRobotTest {
  private Lab lab;

  @BeforeEach
  void openLab(@TempDir Path data) {
    lab = Lab.open(new DataFolder(data));
  }

  @AfterEach
  void closeLab() {
    lab.close();
  }

  private void rehearse(Kit kit) {
    lab.robot().connection().simulate(new FakeClock(), new Wiring.Rehearsed(kit, false));
  }

  private RunRecord run(String task, String learner) {
    lab.robot().arm(Person.OWNER);
    String json =
        "{\"on\": \"robot\", \"seed\": 7, \"task\": %s, \"learner\": \"%s\"}"
            .formatted(task, learner);
    String id = lab.start(Settings.read(RunRequest.class, json), Person.OWNER).id();
    Await.until(
        () -> {
          if (lab.robot().status().awaitingPlacement()) {
            lab.robot().placed(Person.OWNER);
          }
          return lab.store().get(id).status().hasEnded();
        },
        () -> "The run goes on");
    RunRecord run = lab.store().get(id);
    assertThat(run.status()).as("%s", run.endMessage()).isEqualTo(Status.FINISHED);
    return run;
  }

  @Test
  void theLinePresetRunsOnTheUsualRobotAndReplays() throws IOException {
    rehearse(null);

    RunRecord run = run("{\"type\": \"follow-line\", \"minutes\": 0.5}", "random");

    ByteArrayOutputStream history = new ByteArrayOutputStream();
    History.writeJson(lab.store(), run, history);
    List<JsonNode> steps =
        Json.MAPPER.readTree(history.toByteArray()).get("steps").valueStream().toList();
    for (String sensor : List.of("left", "centre", "right")) {
      assertThat(steps).map(step -> step.get("sensors").get(sensor).asInt()).contains(0, 1);
    }
    assertThat(steps.getFirst().at("/sensors/centre").asInt()).isOne();
    assertThat(steps.getLast().get("episode").asInt()).isGreaterThan(1);
    assertThat(Replay.verify(lab.store(), run.id()).agrees()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"follow-wall", "park", "among-posts"})
  void aPresetIsRefusedUntilItsSensorsAreAdded(String preset) {
    rehearse(null);
    String task = "{\"type\": \"%s\", \"minutes\": 0.2}".formatted(preset);
    assertThatThrownBy(() -> run(task, "random")).hasMessageContaining("a distance sensor at");

    lab.robot().fitSensors(Settings.read(TaskSettings.class, task), Person.OWNER);

    assertThat(run(task, "random").summary().steps()).isPositive();
  }

  @Test
  void aTaskThatNeedsThePositionOrCouldNotFeelAWallIsRefused() {
    rehearse(null);
    assertThatThrownBy(() -> run("\"cover-floor\"", "random"))
        .hasMessageContainingAll("newGround", "position");

    rehearse(Kit.ALPHABOT2);
    String task =
        """
        {"type": "custom", "reward": "metres",
         "sensors": [{"name": "eye", "kind": "obstacle", "angle": 30, "range": 0.15}],
         "actions": [{"name": "go", "left": 1, "right": 1}, {"name": "wait", "left": 0, "right": 0}]}
        """;
    assertThatThrownBy(() -> run(task, "random")).hasMessageContaining("a contact sensor at front");
  }
}
