package roverlab.learn.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static roverlab.learn.ReachRun.learner;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.Sensor;
import roverlab.learn.LearnerSettings;
import roverlab.run.Trial;
import roverlab.settings.Settings;
import roverlab.store.RunSummary;
import roverlab.task.TaskSettings;

class KernelQTest {
  private static final LearnerSettings KERNEL_Q = learner("kernel-q");

  /** The reward names no sensor, and full speed with no turn earns 300 a minute. */
  private static TaskSettings avoiding(double minutes, String factor) {
    return task(
        """
        {'type': 'custom', 'minutes': %s, 'reward': '%s * (25*metres - 3*contact)',
         'sensors': [{'name': 'front', 'kind': 'distance'}, {'name': 'n1', 'kind': 'noise'},
                     {'name': 'n2', 'kind': 'noise'}, {'name': 'left', 'kind': 'distance', 'angle': 45},
                     {'name': 'right', 'kind': 'distance', 'angle': -45}],
         'actions': [{'name': 'spin', 'left': -1, 'right': 1}, {'name': 'ahead', 'left': 1, 'right': 1},
                     {'name': 'back', 'left': -1, 'right': -1}]}"""
            .formatted(minutes, factor));
  }

  private static TaskSettings task(String json) {
    return Settings.read(TaskSettings.class, json.replace('\'', '"'));
  }

  @Test
  void learnsWhichSensorsMatterAndItsPolicyCarriesOver() {
    Trial trial = Trial.simulated(avoiding(3, "1"), KERNEL_Q, 1);
    RunSummary run = trial.runToEnd();
    assertThat(run.curve().getLast()).isGreaterThan(220);
    Map<String, Double> importance = run.importance();
    assertThat(importance.get("n1") + importance.get("n2")).isZero();
    assertThat(importance.get("front") + importance.get("left") + importance.get("right"))
        .isGreaterThanOrEqualTo(1);

    Policy policy = trial.loop().learner().policy();
    for (boolean learning : List.of(false, true)) {
      double[] totals =
          LongStream.rangeClosed(2, 6)
              .mapToObj(seed -> Trial.simulated(avoiding(1, "1"), KERNEL_Q, seed, policy, learning))
              .mapToDouble(next -> next.runToEnd().total())
              .sorted()
              .toArray();
      assertThat(totals[2]).isGreaterThan(220);
      // Some of these meet a wall that the sensors miss, and pushing on costs 900 a minute.
      assertThat(totals[0]).isPositive();
    }
  }

  @Test
  void theRewardsUnitChangesNoAction() {
    RunSummary plain = Trial.simulated(avoiding(1, "1"), KERNEL_Q, 3).runToEnd();
    RunSummary scaled = Trial.simulated(avoiding(1, "1048576"), KERNEL_Q, 3).runToEnd();
    assertThat(scaled.forwardMetres()).isPositive().isEqualTo(plain.forwardMetres());
  }

  /** A robot can be stopped between a choice and its outcome, and the run must still replay. */
  @Test
  void choosingLeavesThePolicyAsItWas() {
    Trial trial = Trial.simulated(avoiding(0.3, "1"), KERNEL_Q, 4);
    trial.runToEnd();
    Policy policy = trial.loop().learner().policy();
    trial.loop().learner().choose(trial.loop().lastReadings(), trial.loop().lastStep().outcome);
    assertThat(trial.loop().learner().policy().sameAs(policy)).isTrue();
  }

  @Test
  void usesAReadingThatLooksLikeNoiseAndKeepsItsMemoryBounded() {
    List<Sensor> sensors = List.of(new Sensor("cue", 5, 0, 1), new Sensor("noise", 5, 0, 1));
    KernelQ learner = new KernelQ(sensors, 2, false, Rng.learner(1), true);
    Random random = new Random(1);
    Readings now = new Readings(2);
    Outcome outcome = new Outcome();
    int right = 0;
    for (int step = -Memory.MOST_ROWS; step < 1000; step++) {
      int action = learner.choose(now, outcome);
      outcome.seconds = 1;
      outcome.reward = (now.raw[0] > 0.5) == (action == 1) ? 1 : 0;
      right += step >= 0 && outcome.reward > 0 ? 1 : 0;
      Readings next = new Readings(2);
      next.raw[0] = random.nextDouble();
      next.raw[1] = random.nextDouble();
      learner.learn(now, action, outcome, next);
      now = next;
    }
    assertThat(right).isGreaterThan(930);
    assertThat(learner.of(0)).isEqualTo(1);
    assertThat(learner.of(1)).isZero();
    // Four inputs and six other numbers a visit.
    assertThat(learner.policy().table("visits").length).isLessThan(10 * Memory.MOST_ROWS);
  }

  @Test
  void keepsTheSensorThatDecidesEpisodesOfOneStep() {
    TaskSettings choosing =
        task(
            """
            {'type': 'follow-wall', 'minutes': 2, 'stepSeconds': 0.1, 'until': '1',
             'reward': 'if(abs(front - 0.6) < 0.2, 1, -1) * 20 * (leftWheel - rightWheel)',
             'actions': [{'name': 'a', 'left': 0, 'right': 0.05},
                         {'name': 'b', 'left': 0.05, 'right': 0}]}""");
    RunSummary run = Trial.simulated(choosing, KERNEL_Q, 1).runToEnd();
    assertThat(run.importance().get("front")).isEqualTo(1);
    assertThat(run.curve().getLast()).as("of 600").isGreaterThan(500);
  }

  @Test
  void noSensorMattersWhileTheRewardNeverChanges() {
    Trial trial =
        Trial.simulated(task("{'type': 'park', 'minutes': 1, 'reward': '0.1'}"), KERNEL_Q, 1);
    trial.runToEnd();
    assertThat(trial.loop().learner().importance().of(0)).isNaN();
  }

  @Test
  void aPolicyWithAnImpossibleNumberIsRefused() {
    Trial trial = Trial.simulated(avoiding(0.1, "1"), KERNEL_Q, 1);
    trial.runToEnd();
    Map.of("kernel", -1.0, "effects", -1.0, "gaps", -1.0, "losses", -1.0, "visits", 1e200)
        .forEach(
            (name, number) -> {
              Policy policy = trial.loop().learner().policy();
              policy.table(name)[0] = number;
              assertThatThrownBy(() -> Trial.simulated(avoiding(1, "1"), KERNEL_Q, 1, policy, true))
                  .hasMessageContaining("table " + name + " holds an impossible number");
            });
  }

  @Test
  void aDamagedPolicyIsRefused() {
    Trial trial = Trial.simulated(avoiding(0.1, "1"), KERNEL_Q, 1);
    trial.runToEnd();
    Map<String, double[]> tables = trial.loop().learner().policy().tables();
    for (String name : tables.keySet()) {
      Map<String, double[]> damaged = new TreeMap<>(tables);
      damaged.put(name, new double[] {1e9});
      assertThatThrownBy(
              () -> Trial.simulated(avoiding(1, "1"), KERNEL_Q, 1, new Policy(damaged), true), name)
          .isInstanceOf(Refusal.class);
    }
  }

  @Test
  void choleskySolvesWhatWasGrownAndAddedTo() {
    Random random = new Random(1);
    int size = 9;
    Cholesky factor = new Cholesky(size);
    double[][] matrix = new double[size][size];
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        matrix[i][j] = 1.0 / (1 + Math.abs(i - j));
      }
      factor.grow(matrix[i]);
    }
    for (int update = 0; update < 5; update++) {
      double[] v = random.doubles(size, -1, 1).toArray();
      factor.addOuter(v);
      for (int i = 0; i < size; i++) {
        Vectors.add(matrix[i], v[i], v, size);
      }
    }
    double[] wanted = random.doubles(size).toArray();
    double[] solution = wanted.clone();
    factor.solve(solution);
    for (int i = 0; i < size; i++) {
      assertThat(Vectors.dot(matrix[i], solution, size)).isCloseTo(wanted[i], within(1e-12));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "wall-avoidance, minutes, reflex-search",
    "reach-wall, episodes, count-and-plan",
    "park, minutes, kernel-q"
  })
  void autoNamesItsMethodWhichGivesTheSameRunByItself(String type, String length, String method) {
    TaskSettings task = task("{'type': '" + type + "', '" + length + "': 1}");
    assertThat(Settings.write(Trial.resolved(task, learner("auto"))).path("method").asText())
        .isEqualTo(method);
    assertThat(Trial.simulated(task, learner(method), 5).runToEnd())
        .isEqualTo(Trial.simulated(task, learner("auto"), 5).runToEnd());
  }

  @Test
  void autoRefusesAMethodThatDoesNotSuitTheTask() {
    assertThatThrownBy(
            () -> Trial.resolved(avoiding(1, "1"), learner("auto", "'method': 'reflex-search'")))
        .hasMessageContaining("two beams");
  }
}
