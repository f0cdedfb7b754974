package roverlab.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static roverlab.learn.WallRun.learner;
import static roverlab.learn.WallRun.mean;
import static roverlab.learn.WallRun.steps;
import static roverlab.learn.WallRun.summaries;
import static roverlab.learn.WallRun.task;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.hipparchus.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.learn.beams.TwoBeams;
import roverlab.run.Trial;
import roverlab.store.RunSummary;

class FirstPaperLearnersTest {
  private static final Shape SHAPE = task("").shape();
  private static final Readings NOTHING = seeing(0, 0);
  private static final Readings ON_LEFT = seeing(1, 0);

  private static Readings seeing(int left, int right) {
    Readings readings = new Readings(2);
    readings.levels[0] = left;
    readings.levels[1] = right;
    return readings;
  }

  private static Learner create(String type, String settings) {
    return learner(type, settings).create(SHAPE, Rng.learner(1), true);
  }

  private static Outcome outcome(double reward, double rate, double seconds) {
    Outcome outcome = new Outcome();
    outcome.reward = reward;
    outcome.rewardRate = rate;
    outcome.seconds = seconds;
    return outcome;
  }

  private static void assertWeights(Learner learner, double... first) {
    assertThat(learner.policy().table("weights"))
        .containsExactly(Arrays.copyOf(first, 8), within(1e-12));
  }

  @Test
  void qLearningMovesTowardsTheRewardPlusTheDiscountedBestValue() {
    Learner learner = create("q-learning", "");
    for (int action = 0; action < 4; action++) {
      learner.learn(NOTHING, action, outcome(-10 - action, 0, 0.5), ON_LEFT);
    }
    learner.learn(ON_LEFT, TwoBeams.BACK, outcome(-2, 0, 0.5), NOTHING);
    learner.learn(ON_LEFT, TwoBeams.BACK, outcome(-22, 0, 0.5), NOTHING);

    double first = 0.1 * (-2 + 0.95 * -1);
    double second = first + 0.1 * (-22 + 0.95 * -1 - first);
    assertThat(learner.policy().table("q"))
        .containsExactly(new double[] {-1, -1.1, -1.2, -1.3, 0, second, 0, 0}, within(1e-12));
  }

  @Test
  void sgaClimbsItsTraceByTheRewardLessTheBaseline() {
    Learner learner = create("sga", "'baseline': 1");
    learner.learn(NOTHING, TwoBeams.LEFT, outcome(-1, 0, 0.5), ON_LEFT);
    // e = (−½, ½), and α·(1 − γ)·(r − b) = −0.01.
    assertWeights(learner, 0.005, -0.005);

    learner.learn(ON_LEFT, TwoBeams.FORWARD, outcome(-20, 0, 0.5), NOTHING);
    // D = (−0.475, 0.475, ½, ½), and the step is −0.105.
    assertWeights(learner, 0.054875, -0.054875, -0.0525, -0.0525);
  }

  @Test
  void theEligibilityOfAMotorIsWhatItDidLessItsChance() {
    Learner learner = create("sga", "'alpha': 1, 'gamma': 0");
    learner.restore(
        new Policy(Map.of("weights", new double[] {Math.log(3), -Math.log(4), 0, 0, 0, 0, 0, 0})));
    double[] chances = new double[4];
    learner.chances(NOTHING, chances);
    double[] shares = new double[4];
    for (int draw = 0; draw < 10_000; draw++) {
      shares[learner.choose(NOTHING, new Outcome())] += 1e-4;
    }
    learner.learn(NOTHING, TwoBeams.BACK, outcome(-2, 0, 0.5), NOTHING);

    assertThat(chances)
        .containsExactly(
            new double[] {0.75 * 0.2, 0.25 * 0.8, 0.25 * 0.2, 0.75 * 0.8}, within(1e-12));
    assertThat(shares).containsExactly(chances, within(0.015));
    assertWeights(learner, Math.log(3) + 2 * 0.75, -Math.log(4) + 2 * 0.2);
  }

  @Test
  void theSmdpFormDiscountsByTheTimeThatPassed() {
    Learner learner = create("smdp-sga", "'baseline': -1");
    learner.learn(NOTHING, TwoBeams.RIGHT, outcome(0, -1, 2), ON_LEFT);
    double first = 0.07 * (1 - (1 - Math.exp(-1.6)) / 0.8);
    assertWeights(learner, first / 2, -first / 2);

    learner.learn(ON_LEFT, TwoBeams.FORWARD, outcome(-20, 0, 0.5), NOTHING);
    double second = 0.07 * -19;
    double earlier = (first + second * Math.exp(-1.6)) / 2;
    assertWeights(learner, earlier, -earlier, second / 2, second / 2);
  }

  @Test
  void withNoDiscountARateCountsForTheWholeAction() {
    Learner learner = create("smdp-sga", "'beta': 0, 'alpha': 1");
    learner.learn(NOTHING, TwoBeams.FORWARD, outcome(0, -1, 3), NOTHING);

    assertWeights(learner, -1.5, -1.5);
  }

  @Test
  void anSmdpActionEndsOnAnEventButNeverOutsideItsLimits() {
    List<Step> steps =
        steps(Trial.simulated(task(""), learner("smdp-sga", "'motorCost': 'per-second'"), 1));
    for (int i = 0; i + 1 < steps.size(); i++) {
      Step step = steps.get(i);
      boolean event =
          step.outcome.contact
              || !Arrays.equals(step.sensors.levels, steps.get(i + 1).sensors.levels);
      assertThat(step.outcome.seconds).isBetween(event ? 0.5 - 1e-6 : 3 - 1e-6, 3 + 1e-6);
    }
    assertThat(steps).anyMatch(step -> step.outcome.seconds > 0.6 && step.outcome.seconds < 2.9);
    assertThatThrownBy(() -> learner("smdp-sga", "'minSeconds': 4"))
        .hasMessageStartingWith("minSeconds: must be at most maxSeconds");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sga", "smdp-sga"})
  void anyFiniteBaselineLeavesAFinitePolicy(String type) {
    Trial trial = Trial.simulated(task(""), learner(type, "'baseline': 1.7e308, 'alpha': 1000"), 1);
    trial.runToEnd();

    assertThat(Arrays.stream(trial.loop().learner().policy().table("weights")))
        .allMatch(Double::isFinite);
  }

  /** Medians and shares, as one run that pushes on a wall for good moves a mean of 200 by 12. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          q-learning | ""                        | -73   | 46   | 0.005
          sga        | ""                        | -110  | 36   | 0.37
          smdp-sga   | ""                        | -25   | 13   | 0.25
          smdp-sga   | 'motorCost': 'per-second' | -28   | 16   | 0
          random     | ""                        | -270  |      | 0
          scripted   | ""                        | -10.6 |      | 0
          scripted   | 'turn': 'away'            | -14.2 |      | 0
          """)
  void twoHundredSeedsLandNearAnIndependentPrototype(
      String type, String settings, double late, Double swing, double spinning) {
    List<RunSummary> runs = summaries(task(""), learner(type, settings), 200);

    double[] lateScores = runs.stream().mapToDouble(WallRun::lastTenMinutes).toArray();
    assertThat(StatUtils.percentile(lateScores, 50)).isCloseTo(late, withinPercentage(13));
    assertThat(mean(runs, run -> run.spins() ? 1 : 0))
        .isCloseTo(spinning, within(spinning < 0.1 ? 0.02 : 0.07));
    if (swing != null) {
      assertThat(mean(runs, FirstPaperLearnersTest::swing)).isCloseTo(swing, withinPercentage(15));
    }
  }

  private static double swing(RunSummary run) {
    return Math.sqrt(
        StatUtils.variance(run.curve().stream().skip(20).mapToDouble(score -> score).toArray()));
  }
}
