package roverlab.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static roverlab.learn.WallRun.learner;
import static roverlab.learn.WallRun.steps;
import static roverlab.learn.WallRun.task;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import roverlab.core.ControlLoop;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Rng;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.learn.ReachRun;
import roverlab.learn.importance.RegressionImportance;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.sim.ArenaSettings;

/** What the loop, the records and the learners rely on, of every environment. */
class EnvironmentContractTest {
  static Stream<TaskSettings> environments() {
    List<TaskSettings> tasks = new ArrayList<>();
    for (ArenaSettings.Preset arena : ArenaSettings.Preset.values()) {
      tasks.add(task("'minutes': 3, 'arena': '" + Names.of(arena) + "'"));
    }
    for (Fault fault : Fault.values()) {
      tasks.add(
          task(
              "'minutes': 3, 'pauseSeconds': 0.1, 'faultAfterMinutes': 1, 'fault': '"
                  + Names.of(fault)
                  + "'"));
    }
    tasks.add(task("'minutes': 3, 'chassis': {'rearBumper': false, 'batterySag': 1}"));
    for (ReachWall.Form form : ReachWall.Form.values()) {
      String settings =
          "'episodes': 3, 'maxActions': 100, 'extraSensors': 2, 'form': '" + Names.of(form) + "'";
      tasks.add(ReachRun.task(settings + ", 'scale': 1000"));
      tasks.add(ReachRun.task(settings + ", 'extraKind': 'copy', 'target': 5, 'reward': 'goal'"));
    }
    TaskPreset.all().forEach(preset -> tasks.add(preset.task()));
    return tasks.stream();
  }

  /** The actions are the same whatever the world's seed. */
  private static List<Step> play(TaskSettings task, long seed) {
    Shape shape = task.shape();
    Learner random = learner("random", "").create(shape, Rng.learner(0), true);
    ControlLoop loop =
        new ControlLoop(
            shape,
            task.simulate(seed, random.runningCost()),
            random,
            RegressionImportance.fallback(shape),
            true);
    List<Step> steps = new ArrayList<>();
    while (loop.step()) {
      steps.add(loop.lastStep());
    }
    return steps;
  }

  private static List<String> trace(List<Step> steps) {
    return steps.stream()
        .map(
            step ->
                Arrays.toString(step.sensors.raw)
                    + step.outcome.reward
                    + step.outcome.endsAt
                    + step.pose)
        .toList();
  }

  @Test
  void everyKindOfTaskIsCovered() {
    assertThat(environments().<Class<?>>map(Object::getClass).distinct())
        .containsExactlyInAnyOrderElementsOf(Settings.members(TaskSettings.class));
  }

  @ParameterizedTest
  @MethodSource("environments")
  void keepsTheContract(TaskSettings task) {
    List<Step> steps = play(task, 7);
    Shape shape = task.shape();
    double time = 0;
    for (Step step : steps) {
      for (int i = 0; i < shape.sensors().size(); i++) {
        Sensor sensor = shape.sensors().get(i);
        assertThat(step.sensors.levels[i]).isBetween(0, sensor.levels() - 1);
        assertThat(step.sensors.raw[i]).isBetween(sensor.low(), sensor.greatest());
      }
      Outcome outcome = step.outcome;
      assertThat(outcome.seconds).isPositive();
      assertThat(outcome.endsAt).isGreaterThan(time + outcome.seconds - 1e-9);
      assertThat(outcome.totalReward() + outcome.score + outcome.metres).isFinite();
      assertThat(outcome.performed).isBetween(0, shape.actions().size() - 1);
      assertThat(step.pose).isNotNull();
      time = outcome.endsAt;
    }
    long endings =
        steps.stream().filter(step -> step.outcome.ending != Outcome.Ending.NONE).count();
    if (shape.axis() == Shape.Axis.MINUTE) {
      assertThat(endings > 0)
          .isEqualTo(task instanceof CustomTask custom && custom.until() != null);
      assertThat(time).isCloseTo(60 * task.length(), within(1e-6));
    } else {
      assertThat((double) endings).isEqualTo(task.length());
    }
    assertThat(trace(play(task, 7))).as("the same seed").isEqualTo(trace(steps));
    assertThat(trace(play(task, 8))).as("another seed").isNotEqualTo(trace(steps));
    assertThat(Settings.read(TaskSettings.class, Settings.write(task))).isEqualTo(task);
    assertThat(Json.MAPPER.valueToTree(task.scene()).has("kind")).isTrue();
  }
}
