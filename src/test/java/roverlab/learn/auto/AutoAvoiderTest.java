package roverlab.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static roverlab.learn.WallRun.learner;
import static roverlab.learn.WallRun.mean;
import static roverlab.learn.WallRun.steps;
import static roverlab.learn.WallRun.summaries;
import static roverlab.learn.WallRun.task;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.learn.LearnerSettings;
import roverlab.learn.WallRun;
import roverlab.learn.beams.TwoBeams;
import roverlab.run.Trial;
import roverlab.settings.Names;
import roverlab.store.RunSummary;
import roverlab.task.Fault;
import roverlab.task.TaskSettings;

class AutoAvoiderTest {
  private static final LearnerSettings AUTO = learner("auto", "");

  /** The scripted policy scores −10.6 a minute here, and the papers' learners −50 or less. */
  private static final double NEAR_SCRIPTED = -12;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "none",
        "actions-shuffled",
        "sensors-swapped",
        "left-turn-jammed",
        "right-turn-jammed"
      })
  void scoresNearlyAsWellAsTheScriptedPolicyFromItsFirstMinute(String fault) {
    List<RunSummary> runs = summaries(task("'fault': '" + fault + "'"), AUTO, 100);

    assertThat(mean(runs, WallRun::perMinute)).isGreaterThan(NEAR_SCRIPTED);
  }

  @ParameterizedTest
  @EnumSource
  void recoversFromAFaultThatBeginsMidRun(Fault fault) {
    List<RunSummary> runs =
        summaries(task("'faultAfterMinutes': 10, 'fault': '" + Names.of(fault) + "'"), AUTO, 100);

    assertThat(mean(runs, WallRun::lastTenMinutes)).isGreaterThan(-15);
    assertThat(runs).allMatch(run -> !run.spins() && run.forwardMetres() > 280);
  }

  @Test
  void growsMoreCautiousWhenItsBeamsMissOften() {
    TaskSettings noisy = task("'missRate': 0.5");
    double hasty =
        mean(
            summaries(noisy, learner("scripted", "'contactSeconds': 0.4"), 50),
            WallRun::lastTenMinutes);

    assertThat(mean(summaries(noisy, AUTO, 50), WallRun::lastTenMinutes))
        .isGreaterThan(0.8 * hasty);
  }

  @Test
  void withLearningOffItKnowsNothingOfTheActions() {
    int[] cruisedWith = new int[4];
    for (long seed = 1; seed <= 200; seed++) {
      Learner learner = AUTO.create(task("").shape(), Rng.learner(seed), false);
      cruisedWith[learner.choose(new Readings(2), new Outcome())]++;
    }
    assertThat(Arrays.stream(cruisedWith)).allMatch(count -> count > 30);
  }

  @Test
  void whatItLearnedOfAFaultyRobotWorksWithLearningOff() {
    TaskSettings jammed = task("'fault': 'left-turn-jammed'");
    for (long seed = 1; seed <= 20; seed++) {
      Trial training = Trial.simulated(jammed, AUTO, seed);
      training.runToEnd();
      Policy learned = training.loop().learner().policy();
      Trial evaluation = Trial.simulated(jammed, AUTO, seed + 100, learned, false);

      assertThat(WallRun.perMinute(evaluation.runToEnd())).isGreaterThan(-20);
      assertThat(evaluation.loop().learner().policy().sameAs(learned)).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "'missRate': 1",
        "'arena': 'pillars', 'fault': 'actions-shuffled', 'faultAfterMinutes': 1",
        "'arena': {'width': 0.3, 'depth': 0.3}"
      })
  void noActionIsShorterThanATenthOfASecond(String settings) {
    assertThat(steps(Trial.simulated(task(settings), AUTO, 1)))
        .allMatch(step -> step.outcome.seconds > 0.1 - 1e-9);
  }

  @Test
  void aReflexIsLeftOnceItsContactsOutweighTheGuessForAnother() {
    ReflexCosts costs = new ReflexCosts();
    int[] actions = {TwoBeams.LEFT, TwoBeams.RIGHT};
    Reflex left = Reflex.of(TwoBeams.LEFT, TwoBeams.LEFT, 0);
    // The standard is (18 + 2) / 100, and an untried action is guessed to cost that much.
    costs.add(left, 100, 18, 4);
    assertThat(costs.choose(left, actions, 2)).as("0.9 × (22 + 4) / 120 < 0.2").isEqualTo(left);

    costs.add(left, 0, 0, 1.5);
    assertThat(costs.choose(left, actions, 2))
        .isEqualTo(Reflex.of(TwoBeams.RIGHT, TwoBeams.RIGHT, 0));
  }
}
