package roverlab.learn.importance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static roverlab.learn.ReachRun.finish;
import static roverlab.learn.ReachRun.learner;
import static roverlab.learn.ReachRun.meanActions;
import static roverlab.learn.ReachRun.seeds;
import static roverlab.learn.ReachRun.start;
import static roverlab.learn.ReachRun.task;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.ControlLoop;
import roverlab.core.Importance;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.RunEnded;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.learn.ImportanceSettings;
import roverlab.learn.table.ActionValues;
import roverlab.learn.table.QTable;

class ImportanceLearnerTest {
  private static final Shape GRID = task("").shape();

  private static Readings at(int... levels) {
    Readings readings = new Readings(levels.length);
    for (int sensor = 0; sensor < levels.length; sensor++) {
      readings.levels[sensor] = levels[sensor];
      readings.raw[sensor] = levels[sensor];
    }
    return readings;
  }

  private static Outcome paying(double reward, Outcome.Ending ending) {
    Outcome outcome = new Outcome();
    outcome.reward = reward;
    outcome.ending = ending;
    return outcome;
  }

  @ParameterizedTest
  @CsvSource({
    "NaN, 11",
    "0, 1",
    "0.2, 1",
    "0.259, 1",
    "0.26, 2",
    "0.5, 6",
    "0.799, 10",
    "0.8, 11",
    "40, 11"
  })
  void stateCountsFollowThePapersRamp(double importance, int states) {
    ImportanceSettings paper = (ImportanceSettings) learner("importance");
    assertThat(paper.states(new Sensor("A", 11, 0, 10), importance)).isEqualTo(states);
  }

  @Test
  void theUpdateDiscountsTheBestNextValueExceptAtTheGoal() {
    Learner learner =
        learner("weighted-average", "'gamma': 0.9").create(GRID, Rng.learner(1), true);
    learner.learn(at(1, 0), 0, paying(8, Outcome.Ending.NONE), at(2, 0));
    learner.learn(at(2, 0), 1, paying(2, Outcome.Ending.CUT), at(1, 0));
    learner.learn(at(1, 0), 0, paying(10, Outcome.Ending.GOAL), at(2, 0));
    double[] q = learner.policy().table("q");
    assertThat(q[0]).isEqualTo(4 + 0.5 * (10 - 4));
    assertThat(q[8 + 1]).isCloseTo(0.5 * (2 + 0.9 * 4), within(1e-12));
    double[] chances = new double[8];
    learner.chances(at(1, 0), chances);
    assertThat(chances[0]).isCloseTo(0.9 + 0.1 / 8, within(1e-12));
    assertThat(chances[1]).isCloseTo(0.1 / 8, within(1e-12));
  }

  @Test
  void aMergedCellIsTheMeanOfItsFineCellsWeightedByTheirUpdates() {
    QTable fine = new QTable(GRID, 0);
    update(fine, new int[] {5, 0}, 0, 8, 0.5);
    update(fine, new int[] {5, 0}, 0, 8, 0.5);
    update(fine, new int[] {0, 10}, 0, 6, 0.5);
    update(fine, new int[] {6, 3}, 0, 2, 0.5);
    MergedTable halves = new MergedTable(GRID, fine, new int[] {2, 1});
    double[] values = new double[8];
    halves.read(new int[] {3, 7}, values);
    assertThat(values).containsExactly((2 * 6 + 3) / 3.0, 0, 0, 0, 0, 0, 0, 0);
    halves.read(new int[] {10, 7}, values);
    assertThat(values[0]).isEqualTo(1);
  }

  @Test
  void mergersKeptUpToDateAgreeWithMergingAfresh() {
    Shape shape = task("'extraSensors': 3").shape();
    int[] states = {11, 11, 11, 11, 11};
    List<Sensor> sensors = shape.sensors();
    Importance dictated =
        new RegressionImportance(shape, (sensor, importance) -> states[sensors.indexOf(sensor)]);
    MergingValues merging = new MergingValues(shape, dictated);
    QTable fine = new QTable(shape, 0);
    Rng rng = Rng.world(3);
    double[] kept = new double[8];
    double[] afresh = new double[8];
    for (int step = 0; step < 1500; step++) {
      int[] levels = sensors.stream().mapToInt(sensor -> rng.nextInt(11)).toArray();
      int action = rng.nextInt(8);
      double target = 10 * rng.nextDouble();
      merging.update(levels, action, target, 0.5);
      update(fine, levels, action, target, 0.5);
      states[rng.nextInt(step < 100 ? 5 : 2)] = 1 + rng.nextInt(3);
      merging.follow(dictated);
      merging.read(levels, kept);
      new MergedTable(shape, fine, states).read(levels, afresh);
      assertThat(kept).containsExactly(afresh, within(1e-9));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'extraSensors': 0 | 3918 | 2930",
        "'extraSensors': 6 | 14668 | 1236",
        "'target': 5 | 3236 | 11069",
        "'reward': 'goal' | 3293 | 1243",
        "'reward': 'goal', 'target': 5 | 1084 | 87950"
      })
  void twoHundredSeedsLandNearAnIndependentPrototype(String task, double plain, double paper) {
    assertThat(meanActions(task(task), learner("weighted-average"), 200))
        .isCloseTo(plain, withinPercentage(5));
    assertThat(meanActions(task(task), learner("importance"), 200))
        .isCloseTo(paper, withinPercentage(10));
  }

  @Test
  void meanImportanceAfterOneEpisodeIsThatOfThePaper() {
    List<Importance> runs =
        seeds(task("'episodes': 1"), learner("importance"), 200)
            .map(ControlLoop::importance)
            .toList();
    assertThat(runs.stream().mapToDouble(run -> run.of(0)).average().orElseThrow())
        .isBetween(0.85, 0.9);
    assertThat(runs.stream().mapToDouble(run -> run.of(1)).average().orElseThrow())
        .isBetween(0.1, 0.15);
  }

  @Test
  void inMillimetresThePapersMethodDropsTheSensorThatMatters() {
    Importance metres = finish(start(task(""), learner("importance"), 1)).importance();
    Importance millimetres =
        finish(start(task("'scale': 1000"), learner("importance"), 1)).importance();
    assertThat(List.of(metres.states(0), metres.states(1))).containsExactly(11, 1);
    assertThat(millimetres.states(0)).isEqualTo(1);
  }

  @Test
  void discountingAnAlwaysPositiveRewardIsSlowAndWarnedOf() {
    var lookingAhead = learner("q-learning", "'gamma': 0.95");
    assertThat(meanActions(task(""), lookingAhead, 200)).isCloseTo(37_000, withinPercentage(10));
    assertThat(lookingAhead.caution(GRID)).asString().contains("not to finish");
    assertThat(learner("importance").caution(GRID)).isNull();
    assertThat(learner("q-learning").caution(task("'reward': 'goal'").shape())).isNull();
  }

  @ParameterizedTest
  @CsvSource({"weighted-average", "importance"})
  void aRestoredPolicyIsTheSameAndFitsOnlyItsOwnSensors(String type) {
    Shape shape = task("'extraSensors': 22").shape();
    ControlLoop loop = finish(start(task("'extraSensors': 22, 'episodes': 10"), learner(type), 1));
    Learner restored = learner(type).create(shape, Rng.learner(2), true);
    restored.restore(loop.learner().policy());
    assertThat(restored.policy().sameAs(loop.learner().policy())).isTrue();
    if (restored.importance() != null) {
      assertThat(restored.importance().of(0)).isEqualTo(loop.importance().of(0));
    }
    assertThatThrownBy(
            () -> learner(type).create(GRID, Rng.learner(2), true).restore(restored.policy()))
        .hasMessageContaining("other sensors");
  }

  @Test
  void aTableThatWouldFillTheMemoryEndsTheRunInstead() {
    ControlLoop loop =
        start(task("'extraSensors': 10, 'episodes': 100000"), learner("weighted-average"), 1);
    assertThatThrownBy(() -> finish(loop))
        .isInstanceOf(RunEnded.class)
        .hasMessageContaining("250000 different states");
  }

  @Test
  void aRampThatRunsBackwardsIsRefused() {
    assertThatThrownBy(() -> learner("importance", "'minStates': 12"))
        .hasMessageContaining("minStates: must be at most");
    assertThatThrownBy(() -> learner("importance", "'lowImportance': 0.9"))
        .hasMessageContaining("lowImportance: must be at most");
  }

  private static void update(QTable table, int[] state, int action, double target, double alpha) {
    ActionValues row = table.edit(state);
    row.set(action, row.of(action) + alpha * (target - row.of(action)));
  }
}
