package roverlab.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static roverlab.learn.WallRun.steps;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import roverlab.core.ControlLoop;
import roverlab.core.Policy;
import roverlab.core.Shape;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.sim.ArenaSettings;
import roverlab.task.Fault;
import roverlab.task.ReachWall;
import roverlab.task.TaskSensor;
import roverlab.task.TaskSettings;

/**
 * Every learner, on random tasks of every kind: it is refused with a reason, or keeps the rules.
 */
class LearnerContractTest {
  private static final int TASKS_OF_A_KIND = 12;

  static List<String> learners() {
    return Settings.offered(LearnerSettings.class).stream().map(Settings::typeOf).toList();
  }

  @ParameterizedTest
  @MethodSource("learners")
  void noDefaultIsWarnedAgainst(String type) {
    for (TaskSettings task :
        List.of(ReachRun.task(""), ReachRun.task("'reward': 'goal'"), WallRun.task(""))) {
      assertThat(ReachRun.learner(type).caution(task.shape())).as("on %s", task).isNull();
    }
  }

  private static List<TaskSettings> tasks() {
    Random random = new Random(1);
    List<TaskSettings> tasks = new ArrayList<>();
    for (int i = 0; i < TASKS_OF_A_KIND; i++) {
      tasks.add(custom(random, i == 0 ? 64 : 1 + random.nextInt(6), i % 6 == 5));
      tasks.add(
          ReachRun.task(
              "'episodes': 3, 'maxActions': 40, 'extraSensors': %d, 'target': %d, 'form': '%s'"
                  .formatted(
                      random.nextInt(4),
                      random.nextInt(11),
                      any(random, ReachWall.Form.values()))));
      tasks.add(
          WallRun.task(
              "'minutes': 0.5, 'arena': '%s', 'fault': '%s'"
                  .formatted(
                      any(random, ArenaSettings.Preset.values()), any(random, Fault.values()))));
    }
    return tasks;
  }

  private static TaskSettings custom(Random random, int sensorCount, boolean continuous) {
    ObjectNode task =
        Json.MAPPER
            .createObjectNode()
            .put("type", "follow-line")
            .put("minutes", 0.3)
            .put("reward", "(metres - contact + s0) * 1e" + random.nextInt(-9, 10))
            .put("until", List.of("0", "contact", "s0 > 0.5", "1").get(random.nextInt(4)));
    ArrayNode sensors = task.putArray("sensors");
    for (int i = 0; i < sensorCount; i++) {
      String kind = any(random, TaskSensor.Kind.values());
      ObjectNode sensor = sensors.addObject().put("name", "s" + i).put("kind", kind);
      sensor.put("levels", List.of(1, 2, 2, 3, 7, 100).get(random.nextInt(6)));
      if (kind.equals("distance")) {
        sensor.put("angle", random.nextInt(360)).put("noise", random.nextDouble(0.3));
      }
    }
    ArrayNode actions = task.putArray("actions");
    for (int i = random.nextInt(7); i >= 0; i--) {
      actions
          .addObject()
          .put("name", "a" + i)
          .put("left", random.nextDouble(-1, 1))
          .put("right", random.nextDouble(-1, 1));
    }
    return Settings.read(TaskSettings.class, continuous ? task.put("actions", "wheels") : task);
  }

  @Test
  void everyKindOfTaskIsCovered() {
    assertThat(tasks().stream().<Class<?>>map(Object::getClass).distinct())
        .containsExactlyInAnyOrderElementsOf(Settings.members(TaskSettings.class));
  }

  @ParameterizedTest
  @MethodSource("learners")
  void keepsTheContract(String type) {
    LearnerSettings settings = WallRun.learner(type, "");
    int suited = 0;
    for (TaskSettings task : tasks()) {
      if (settings.suits(task.shape())) {
        check(task, Trial.resolved(task, settings));
        suited++;
      } else {
        assertThatThrownBy(() -> Trial.resolved(task, settings)).hasMessageContaining("it needs");
      }
    }
    assertThat(suited).isPositive();
  }

  private static void check(TaskSettings task, LearnerSettings settings) {
    Shape shape = task.shape();
    assertThat(Settings.read(LearnerSettings.class, Settings.write(settings)).resolved(shape))
        .isEqualTo(settings);

    ControlLoop watched = Trial.simulated(task, settings, 7).loop();
    List<Integer> actions = new ArrayList<>();
    while (watched.step()) {
      actions.add(watched.lastStep().action);
      double[] chances = new double[shape.actions().size()];
      watched.learner().chances(watched.lastReadings(), chances);
      assertThat(Arrays.stream(chances).min().orElseThrow()).isNotNegative();
      assertThat(Arrays.stream(chances).sum()).isCloseTo(1, within(1e-9));
    }
    Policy learned = watched.learner().policy();
    assertThat(
            learned.tables().values().stream()
                .flatMapToDouble(Arrays::stream)
                .allMatch(Double::isFinite))
        .isTrue();

    Trial unwatched = Trial.simulated(task, settings, 7);
    assertThat(steps(unwatched).stream().map(step -> step.action).toList())
        .as("watching changes nothing")
        .isEqualTo(actions);
    assertThat(unwatched.loop().learner().policy().sameAs(learned)).isTrue();

    Trial evaluation = Trial.simulated(task, settings, 8, learned, false);
    evaluation.runToEnd();
    assertThat(evaluation.loop().learner().policy().sameAs(learned))
        .as("a restored policy, only evaluated")
        .isTrue();
  }

  private static String any(Random random, Enum<?>[] choices) {
    return Names.of(choices[random.nextInt(choices.length)]);
  }
}
