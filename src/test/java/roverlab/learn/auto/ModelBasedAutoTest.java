package roverlab.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static roverlab.learn.ReachRun.finish;
import static roverlab.learn.ReachRun.learner;
import static roverlab.learn.ReachRun.meanActions;
import static roverlab.learn.ReachRun.seeds;
import static roverlab.learn.ReachRun.start;
import static roverlab.learn.ReachRun.steps;
import static roverlab.learn.ReachRun.task;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.ActionLength;
import roverlab.core.ControlLoop;
import roverlab.core.Environment;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Pose;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Shape;
import roverlab.learn.LearnerSettings;
import roverlab.learn.ReachRun;
import roverlab.learn.importance.RegressionImportance;
import roverlab.task.ReachWall;

class ModelBasedAutoTest {
  private static final LearnerSettings AUTO = learner("auto");

  @ParameterizedTest
  @CsvSource({
    "immediate, 0, 1300, 0.95",
    "immediate, 5, 700, 0.95",
    "goal, 0, 1700, 0.85",
    "goal, 5, 900, 0.85"
  })
  void itReachesItsTargetsWhateverTheSensorsUnitsAndWall(
      String reward, int target, int most, double rightShare) {
    for (String sensors :
        List.of(
            "'wall': 'A'",
            "'wall': 'B', 'scale': 10000",
            "'wall': 'A', 'extraSensors': 6, 'scale': 0.001",
            "'wall': 'B', 'extraSensors': 6, 'extraKind': 'copy'",
            "'wall': 'A', 'extraSensors': 22")) {
      ReachWall task = task("'reward': '%s', 'target': %d, %s".formatted(reward, target, sensors));
      List<ControlLoop> runs = seeds(task, AUTO, 20).toList();
      assertThat(runs.stream().mapToLong(run -> run.tally().steps()).average().orElseThrow())
          .as(sensors)
          .isLessThan(most);
      assertThat(runs.stream().filter(run -> ReachRun.statesAreRight(task, run)).count() / 20.0)
          .as(sensors)
          .isGreaterThanOrEqualTo(rightShare);
    }
  }

  private static List<Integer> actions(ControlLoop loop) {
    return steps(loop).stream().map(step -> step.action).toList();
  }

  @Test
  void itNeverReadsTheAnswerTheActionNamesOrTheKindOfReward() {
    ReachWall task = task("'target': 5, 'reward': 'goal'");
    List<String> nameless = IntStream.range(0, 8).mapToObj(String::valueOf).toList();
    Shape bare = new Shape(task.shape().sensors(), nameless, Shape.Axis.EPISODE, false);
    assertThat(actions(start(bare, task.simulate(1, RunningCost.PER_STEP), AUTO, 1)))
        .isEqualTo(actions(start(task, AUTO, 1)));
  }

  @Test
  void mergingIsWhatItGainsBy() {
    ReachWall task = task("'target': 5, 'extraSensors': 2");
    double merged = meanActions(task, AUTO, 5);
    assertThat(meanActions(task, learner("auto", "'merging': 'none'"), 5))
        .isGreaterThan(3 * merged);
    assertThat(meanActions(task, learner("auto", "'merging': 'blind'"), 5))
        .isGreaterThan(3 * merged);
  }

  @Test
  void onWheelsItPrefersTheQuickerOfMovesThatDoTheSame() {
    ReachWall task = task("'form': 'eight-moves'");
    double scripted = finish(start(task, learner("scripted"), 1)).tally().seconds();
    assertThat(seeds(task, AUTO, 10)).allMatch(run -> run.tally().seconds() < 1.3 * scripted);
  }

  /** A floor on which three moves in ten go in a random direction. */
  private record Slippery(Environment grid, Rng rng) implements Environment {
    @Override
    public boolean isOver() {
      return grid.isOver();
    }

    @Override
    public void begin(Readings into) {
      grid.begin(into);
    }

    @Override
    public void act(int action, ActionLength actionLength, Outcome outcome, Readings after) {
      grid.act(rng.nextDouble() < 0.3 ? rng.nextInt(8) : action, actionLength, outcome, after);
    }

    @Override
    public Pose pose() {
      return grid.pose();
    }
  }

  private static double slipperyActions(ReachWall task, String learner) {
    return IntStream.rangeClosed(1, 30)
        .mapToObj(
            seed ->
                start(
                    task.shape(),
                    new Slippery(task.simulate(seed, RunningCost.PER_STEP), Rng.world(-seed)),
                    learner(learner),
                    seed))
        .mapToLong(loop -> finish(loop).tally().steps())
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"immediate, 0", "goal, 5"})
  void movesThatGoAstrayDoNotMisleadItForLong(String reward, int target) {
    ReachWall task = task("'reward': '%s', 'target': %d".formatted(reward, target));
    assertThat(slipperyActions(task, "auto")).isLessThan(1.25 * slipperyActions(task, "scripted"));
  }

  @ParameterizedTest
  @CsvSource({"10", "2000"})
  void aRestoredPolicyPlaysPerfectlyWithLearningOff(int episodes) {
    ReachWall task = task("'target': 5, 'wall': 'B', 'extraSensors': 3");
    Policy policy =
        finish(
                start(
                    task("'target': 5, 'wall': 'B', 'extraSensors': 3, 'episodes': " + episodes),
                    AUTO,
                    1))
            .learner()
            .policy();
    Learner restored = AUTO.create(task.shape(), Rng.learner(2), false);
    restored.restore(policy);
    ControlLoop evaluation =
        new ControlLoop(
            task.shape(),
            task.simulate(2, RunningCost.PER_STEP),
            restored,
            RegressionImportance.fallback(task.shape()),
            false);
    assertThat(finish(evaluation).tally().steps()).isEqualTo(500);
    assertThat(restored.policy().sameAs(policy)).isTrue();
    assertThatThrownBy(() -> AUTO.create(task("").shape(), Rng.learner(2), true).restore(policy))
        .hasMessageContaining("other sensors");
  }
}
