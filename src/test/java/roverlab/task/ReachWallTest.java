package roverlab.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static roverlab.learn.ReachRun.learner;
import static roverlab.learn.ReachRun.start;
import static roverlab.learn.ReachRun.steps;
import static roverlab.learn.ReachRun.task;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.ActionLength;
import roverlab.core.Environment;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.RunningCost;
import roverlab.core.Sensor;
import roverlab.core.Step;

class ReachWallTest {
  private static List<Step> run(String task, String learner) {
    return steps(start(task(task), learner(learner), 1));
  }

  @Test
  void aDiagonalMoveSlidesAlongAWallAndTheRewardUsesTheDistanceAfterIt() {
    ReachWall task = task("");
    Environment grid = task.simulate(1, RunningCost.PER_STEP);
    Readings readings = task.shape().newReadings();
    Outcome outcome = new Outcome();
    grid.begin(readings);
    assertThat(readings.levels).containsExactly(10, 10);
    grid.act(
        task.shape().actions().indexOf("north-east"), new ActionLength.Fixed(1), outcome, readings);
    assertThat(readings.levels).containsExactly(9, 10);
    assertThat(outcome.reward).isEqualTo(2);
    grid.act(
        task.shape().actions().indexOf("south-west"), new ActionLength.Fixed(1), outcome, readings);
    assertThat(readings.levels).containsExactly(10, 9);
    assertThat(outcome.reward).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"A, 0, 1000", "B, 0, 1000", "A, 5, 500", "B, 5, 500", "A, 10, 1000"})
  void theScriptGoesStraightToTheGoal(String wall, int target, int actions) {
    List<Step> steps = run("'wall': '%s', 'target': %d".formatted(wall, target), "scripted");
    assertThat(steps).hasSize(actions);
    assertThat(steps).filteredOn(step -> step.outcome.ending == Outcome.Ending.GOAL).hasSize(100);
  }

  @Test
  void rewardRisesTowardsTheTargetFromEitherSideOrComesOnlyThere() {
    List<Step> steps = run("'target': 5", "scripted");
    assertThat(steps.subList(0, 5))
        .extracting(step -> step.outcome.reward)
        .containsExactly(7.0, 8.0, 9.0, 10.0, 11.0);
    assertThat(steps).extracting(step -> step.sensors.levels[0]).contains(0, 10);
    assertThat(run("'target': 5, 'reward': 'goal', 'episodes': 1", "scripted"))
        .extracting(step -> step.outcome.reward)
        .containsExactly(0.0, 0.0, 0.0, 0.0, 11.0);
  }

  @Test
  void everyLearnerGetsTheSameStarts() {
    assertThat(starts("random")).isEqualTo(starts("scripted"));
  }

  private static List<Integer> starts(String learner) {
    return List.copyOf(
        run("'target': 5, 'extraSensors': 2", learner).stream()
            .collect(
                Collectors.toMap(
                    step -> step.episode, step -> step.sensors.levels[0], (first, later) -> first))
            .values());
  }

  @Test
  void anEpisodeIsCutAtItsMostActions() {
    List<Step> steps = run("'maxActions': 4, 'episodes': 2", "scripted");
    assertThat(steps).hasSize(8);
    assertThat(steps.get(3).outcome.ending).isEqualTo(Outcome.Ending.CUT);
    assertThat(steps.get(4).sensors.levels).containsExactly(10, 10);
  }

  @Test
  void extraSensorsAreNoiseOrCopiesOfTheGoalsSensor() {
    assertThat(
            run("'extraSensors': 1, 'episodes': 5", "random").stream()
                .map(step -> step.sensors.levels[2])
                .distinct())
        .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    assertThat(
            run("'extraSensors': 1, 'extraKind': 'copy', 'wall': 'B', 'episodes': 5", "random")
                .stream()
                .map(step -> step.sensors.levels[2] - step.sensors.levels[1])
                .distinct())
        .containsExactlyInAnyOrder(-1, 0, 1);
    assertThat(task("'extraSensors': 26").shape().sensors())
        .extracting(Sensor::name)
        .startsWith("A", "B", "C")
        .endsWith("Z", "AA", "AB");
  }

  @Test
  void scaleChangesTheRawValueOfAAndNotItsLevel() {
    Readings first = run("'scale': 1000", "scripted").getFirst().sensors;
    assertThat(first.raw).containsExactly(10_000, 10);
    assertThat(first.levels).containsExactly(10, 10);
  }

  @Test
  void aRobotRunsTheGridForwardAndBackWhichCannotReachWallB() {
    assertThat(task("").forRobot().shape().actions()).containsExactly("forward", "back");
    assertThat(task("'form': 'eight-moves', 'wall': 'B'").forRobot().shape().actions()).hasSize(8);
    assertThatThrownBy(() -> task("'wall': 'B'").forRobot())
        .hasMessageContainingAll("wall", "eight-moves");
  }
}
