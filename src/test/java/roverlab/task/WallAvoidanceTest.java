package roverlab.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static roverlab.learn.WallRun.learner;
import static roverlab.learn.WallRun.steps;
import static roverlab.learn.WallRun.task;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.ActionLength;
import roverlab.core.ControlLoop;
import roverlab.core.Environment;
import roverlab.core.Outcome;
import roverlab.core.Pose;
import roverlab.core.Readings;
import roverlab.core.Refusal;
import roverlab.core.RunningCost;
import roverlab.core.Step;
import roverlab.run.Trial;
import roverlab.settings.Json;

class WallAvoidanceTest {
  private static final int FORWARD = 0;
  private static final int BACK = 1;
  private static final int LEFT = 2;
  private static final int RIGHT = 3;

  private final Readings readings = new Readings(2);

  private Environment begun(String settings, long seed, RunningCost form) {
    Environment environment = task(settings).simulate(seed, form);
    environment.begin(readings);
    return environment;
  }

  private Outcome act(Environment environment, int action, double seconds) {
    Outcome outcome = new Outcome();
    environment.act(action, new ActionLength.Fixed(seconds), outcome, readings);
    return outcome;
  }

  private static List<Step> randomSteps(String settings) {
    return steps(Trial.simulated(task(settings), learner("random", ""), 1));
  }

  @ParameterizedTest
  @CsvSource({
    "PER_STEP, -22, 0",
    "OVER_DURATION, -22, 0",
    "AS_RATE, -20, -2",
    "PER_SECOND, -28, 0"
  })
  void backingIntoAWallForTwoSecondsIsChargedByEachRunningCost(
      RunningCost form, double reward, double rate) {
    Environment environment = begun("", 1, form);
    act(environment, BACK, 20);
    Outcome outcome = act(environment, BACK, 2);

    assertThat(outcome.reward).isEqualTo(reward);
    assertThat(outcome.rewardRate).isEqualTo(rate);
    assertThat(outcome.score).isEqualTo(4 * -20 - 2 * 2 * 2);
  }

  @ParameterizedTest
  @CsvSource({"PER_STEP, -1, 0", "OVER_DURATION, -8, 0", "AS_RATE, 0, -8", "PER_SECOND, -0.5, 0"})
  void aQuarterSecondTurnIsChargedByEachRunningCost(RunningCost form, double reward, double rate) {
    Outcome outcome = act(begun("", 1, form), LEFT, 0.25);

    assertThat(outcome.reward).isEqualTo(reward);
    assertThat(outcome.rewardRate).isEqualTo(rate);
    assertThat(outcome.score).isEqualTo(-0.5);
  }

  @Test
  void aPauseTakesRobotTimeButIsNoPartOfTheAction() {
    Outcome outcome = act(begun("'pauseSeconds': 0.2", 1, RunningCost.PER_SECOND), LEFT, 0.5);

    assertThat(outcome.seconds).isEqualTo(0.5);
    assertThat(outcome.endsAt).isEqualTo(0.7);
    assertThat(outcome.score).isEqualTo(-1);
  }

  @ParameterizedTest
  @CsvSource({"left-turn-jammed, 2, 3", "right-turn-jammed, 3, 2"})
  void aJammedTurnMovesNothingAndStillCosts(String fault, int jammed, int working) {
    Environment environment = begun("'fault': '" + fault + "'", 1, RunningCost.PER_STEP);
    Pose before = environment.pose();

    assertThat(act(environment, jammed, 0.5).reward).isEqualTo(-1);
    assertThat(environment.pose()).isEqualTo(before);
    act(environment, working, 0.5);
    assertThat(environment.pose()).isNotEqualTo(before);
  }

  @Test
  void sensorFaultsChangeTheReadingsFromTheirMinuteOn() {
    List<Step> sound = randomSteps("");
    List<Step> swapped = randomSteps("'fault': 'sensors-swapped', 'faultAfterMinutes': 10");
    List<Step> dead = randomSteps("'fault': 'left-sensor-dead'");

    assertThat(sound.subList(1200, 3600))
        .anyMatch(step -> step.sensors.levels[0] > step.sensors.levels[1]);
    for (int i = 0; i < sound.size(); i++) {
      int[] levels = sound.get(i).sensors.levels;
      assertThat(swapped.get(i).sensors.levels)
          .isEqualTo(i < 1200 ? levels : new int[] {levels[1], levels[0]});
      assertThat(dead.get(i).sensors.levels).containsExactly(0, levels[1]);
    }
  }

  @Test
  void shuffledActionsComeInEveryOrderAndCostWhatTheWheelsDid() {
    Set<List<Integer>> orders = new HashSet<>();
    for (long seed = 1; seed <= 200; seed++) {
      Environment environment =
          begun(
              "'fault': 'actions-shuffled', 'arena': {'width': 999, 'depth': 999}",
              seed,
              RunningCost.PER_STEP);
      List<Integer> order = new ArrayList<>();
      for (int action = 0; action < 4; action++) {
        Outcome outcome = act(environment, action, 0.5);
        assertThat(outcome.reward).isEqualTo(List.of(0.0, -2.0, -1.0, -1.0).get(outcome.performed));
        order.add(outcome.performed);
      }
      assertThat(order).containsExactlyInAnyOrder(FORWARD, BACK, LEFT, RIGHT);
      orders.add(order);
    }
    assertThat(orders).hasSize(24);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "q-learning", "sga", "smdp-sga", "scripted", "random"})
  void aStepAllocatesNothingButEachMinutesSums(String type) {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    ControlLoop loop =
        Trial.simulated(task("'minutes': 300, 'arena': 'furnished'"), learner(type, ""), 1).loop();
    while (loop.tally().seconds() < 6000) {
      loop.step();
    }
    long steps = 0;
    long before = threads.getCurrentThreadAllocatedBytes();
    while (loop.step()) {
      steps++;
    }
    long bytes = threads.getCurrentThreadAllocatedBytes() - before;

    assertThat(bytes).as("the smallest object takes 8 bytes").isLessThan(8 * steps);
  }

  @Test
  void aPlanMayDescribeItsOwnArena() {
    Map<String, Object> sized =
        task("'arena': {'width': 1.8, 'depth': 1.2, 'obstacles': [{'x': 1, 'y': 0.5, 'radius': 0.1}]}")
            .scene();
    Map<String, Object> outlined =
        task("'arena': {'outline': [{'x': 0, 'y': 0}, {'x': 2, 'y': 0}, {'x': 0, 'y': 1}, {'x': 0, 'y': 0}]}")
            .scene();

    assertThat(sized)
        .containsEntry("kind", "arena")
        .containsEntry("width", 1.8)
        .containsEntry("depth", 1.2);
    assertThat(Json.MAPPER.valueToTree(sized).get("posts"))
        .hasToString("[{\"x\":1.0,\"y\":0.5,\"radius\":0.1}]");
    assertThat(outlined).containsEntry("width", 2.0).containsEntry("depth", 1.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'arena': 'small', 'chassis': {'radius': 0.5} | arena: leaves no room
          'arena': {'obstacles': [{'x': 0.75, 'y': 0.75, 'width': 1.4, 'depth': 1.4}]} | arena: leaves no room
          'arena': {'obstacles': [{'x': 75, 'y': 75, 'radius': 0.1}]} | arena.obstacles[0]: lies outside
          'arena': {'obstacles': [{'x': 1, 'y': 1, 'width': 0.1}]} | arena.obstacles[0]: needs either
          'arena': {'outline': [{'x': 0, 'y': 0}, {'x': 1, 'y': 1}]} | arena.outline: needs at least 3
          'arena': {'outline': [{'x': 0, 'y': 0}, {'x': 1, 'y': 1}, {'x': 2, 'y': 2}]} | arena: leaves no room
          """)
  void anImpossibleArenaIsRefusedByName(String settings, String message) {
    assertThatThrownBy(() -> task(settings))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith(message);
  }
}
