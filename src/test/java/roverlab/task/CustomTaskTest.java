package roverlab.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static roverlab.learn.WallRun.learner;
import static roverlab.learn.WallRun.steps;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.ActionLength;
import roverlab.core.Environment;
import roverlab.core.Gaussian;
import roverlab.core.Outcome;
import roverlab.core.Pose;
import roverlab.core.Readings;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Step;
import roverlab.run.Trial;
import roverlab.settings.Settings;

class CustomTaskTest {
  /** The preset follow-wall for a minute, with these settings changed. */
  private static TaskSettings task(String changes) {
    return Settings.read(
        TaskSettings.class,
        ("{'type': 'follow-wall', 'minutes': 1, " + changes + "}").replace('\'', '"'));
  }

  private static List<Step> play(String changes) {
    return steps(Trial.simulated(task(changes), learner("random", "'stepSeconds': 3"), 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'reward': '1 + metrse'                  | reward: at character 5: “metrse” is not a known name; the nearest is metres
      'until': 'front <'                      | until: at character 8
      'sensors': []                           | sensors: must have at least 1
      'actions': []                           | actions: must have at least 1
      'actions': 'any'                        | actions: must be a list in [ ] or the word wheels
      'actions': [{'name': 'a', 'left': 2, 'right': 0}] | actions[0].left: must be a number from -1 to 1
      'sensors': [{'name': 'a-b', 'kind': 'line'}]      | sensors[0].name: must begin with a letter
      'sensors': [{'name': 'min', 'kind': 'line'}]      | sensors[0].name: cannot be “min”
      'sensors': [{'name': 'a', 'kind': 'line'}, {'name': 'ａ', 'kind': 'noise'}] | sensors[1].name: “a” is used twice
      'sensors': [{'name': 'a', 'kind': 'line', 'noise': 0.1}] | sensors[0].noise: has no effect
      'arena': {'line': [{'x': 1, 'y': 1}, {'x': 2, 'y': 1}, {'x': 1, 'y': 0}]} | arena.line[1]: lies outside
      'arena': {'line': [{'x': 0, 'y': 0}, {'x': 0.05, 'y': 0}, {'x': 0, 'y': 1}]} | arena: leaves no room on the tape
      'arena': {'width': 900, 'depth': 900}, 'score': 'newGround' | arena: is too large
      """)
  void aMistakeIsRefusedByItsSetting(String changes, String message) {
    assertThatThrownBy(() -> task(changes))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void formulasSeeTheStepJustTaken() {
    List<Step> steps =
        play(
            "'reward': 'side + 10*contact + 100*metres + seconds', 'score': 'x + 10*y + 100*heading'");
    assertThat(steps).hasSize(300).anyMatch(step -> step.outcome.contact);
    for (int n = 0; n < 299; n++) {
      Outcome outcome = steps.get(n).outcome;
      Pose pose = steps.get(n).pose;
      double side = steps.get(n + 1).sensors.raw[2];
      assertThat(outcome.reward)
          .isEqualTo(side + (outcome.contact ? 10 : 0) + 100 * outcome.metres + 0.2);
      assertThat(outcome.score).isEqualTo(pose.x() + 10 * pose.y() + 100 * pose.heading());
    }
  }

  @Test
  void backingIsNegativeAndTurningLeftPositive() {
    Outcome first =
        play("'chassis': {'slip': 0}, 'arena': 'hall', 'actions': [{'name': 'a', 'left': -1, 'right': 0}], 'reward': 'turned', 'score': 'metres'")
            .getFirst()
            .outcome;
    assertThat(first.reward).isCloseTo(0.2 * 0.2 / 0.13, within(1e-12));
    assertThat(first.score).isCloseTo(-0.02, within(1e-12));
  }

  @Test
  void untilTerminatesAnEpisodeAndTheRunsEndDoesNot() {
    List<Step> steps = play("'until': 'contact'");
    assertThat(steps)
        .hasSize(300)
        .allMatch(
            step ->
                step.outcome.ending
                    == (step.outcome.contact ? Outcome.Ending.GOAL : Outcome.Ending.NONE));
    Step ended = steps.stream().filter(step -> step.next != null).findFirst().orElseThrow();
    Step placed = steps.get((int) ended.n);
    assertThat(placed.episode).isEqualTo(2);
    assertThat(Math.hypot(placed.pose.x() - ended.pose.x(), placed.pose.y() - ended.pose.y()))
        .isGreaterThan(0.05);
  }

  @Test
  void noiseHasItsSizeAndShape() {
    List<Step> steps =
        play(
            """
        'stepSeconds': 0.01, 'arena': {'width': 900, 'depth': 900}, 'reward': 0,
        'sensors': [{'name': 'far', 'kind': 'distance', 'noise': 0.1}, {'name': 'u', 'kind': 'noise'}]""");
    assertThat(
            steps.stream()
                .mapToDouble(step -> Math.pow(step.sensors.raw[0] - 1, 2))
                .average()
                .orElseThrow())
        .isCloseTo(0.01, within(0.0006));
    assertThat(steps).allMatch(step -> step.sensors.levels[1] == (int) (5 * step.sensors.raw[1]));

    Rng rng = Rng.world(1);
    double[] draws = DoubleStream.generate(() -> Gaussian.next(rng)).limit(2_000_000).toArray();
    Map.of(-4.1, 0.00002066, -2.0, 0.02275, 0.0, 0.5, 0.1, 0.53983, 1.0, 0.84134, 3.0, 0.99865)
        .forEach(
            (bound, share) ->
                assertThat(Arrays.stream(draws).filter(draw -> draw < bound).count() / 2e6)
                    .isCloseTo(share, within(4 * Math.sqrt(share * (1 - share) / 2e6))));
  }

  @Test
  void aRobotIsRefusedWhatOnlyTheSimulatorKnows() {
    assertThatThrownBy(() -> task("'score': 'newGround'").forRobot())
        .hasMessage(
            "task.score: uses newGround, which only the simulator knows: the robot cannot tell its position");
  }

  @Test
  void aStepAllocatesNothing() {
    TaskSettings task =
        task("'reward': 'exp(-side) + heading + newGround + if(contact, -1, metres)'");
    Readings readings = task.shape().newReadings();
    Outcome outcome = new Outcome();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = 0;
    // The first run fills in the arena's grid, which all runs share.
    for (int run = 0; run < 2; run++) {
      Environment world = task.simulate(1, RunningCost.PER_STEP);
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int step = 0; step < 10_000; step++) {
        world.act(step / 7 % 5, ActionLength.USUAL, outcome, readings);
      }
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }
    assertThat(allocated).as("bytes in 10,000 steps").isLessThan(1000);
  }
}
