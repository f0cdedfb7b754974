package roverlab.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static roverlab.learn.WallRun.learner;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.settings.Settings;
import roverlab.store.RunSummary;
import roverlab.task.TaskSettings;

/**
 * The arithmetic of the learners on a task of one's own, worked by hand, and that they do learn.
 */
class CustomTaskLearnersTest {
  private static final TaskSettings TASK =
      read(
          """
      {'type': 'custom', 'reward': 0, 'sensors': [{'name': 'd', 'kind': 'distance', 'levels': 4}],
       'actions': [{'name': 'a', 'left': 1, 'right': 1}, {'name': 'b', 'left': 0, 'right': 1}]}""");

  private static TaskSettings read(String json) {
    return Settings.read(TaskSettings.class, json.replace('\'', '"'));
  }

  private static Learner create(String type, String settings) {
    return learner(type, settings).create(TASK.shape(), Rng.learner(1), true);
  }

  private static Readings at(double raw) {
    Readings readings = new Readings(1);
    readings.raw[0] = raw;
    readings.levels[0] = (int) (4 * raw);
    return readings;
  }

  private static Outcome paid(double reward, Outcome.Ending ending) {
    Outcome outcome = new Outcome();
    outcome.reward = reward;
    outcome.ending = ending;
    return outcome;
  }

  private static double chanceOfB(Learner learner, double raw) {
    double[] chances = new double[2];
    learner.chances(at(raw), chances);
    return chances[1];
  }

  @Test
  void sarsaPassesEachErrorBackAlongItsTraceWithinAnEpisode() {
    Learner sarsa =
        create("sarsa", "'alpha': 0.5, 'gamma': 0.5, 'lambda': 0.5, 'epsilon': 0, 'tilings': 1");
    sarsa.learn(at(0.1), 1, paid(8, Outcome.Ending.NONE), at(0.3));
    sarsa.learn(at(0.3), 0, paid(2, Outcome.Ending.CUT), at(0.1));
    // The second error is 2 + 0.5·4, as a truncated episode has a future. A quarter goes back.
    assertThat(sarsa.policy().table("weights")).containsExactly(0, 4.5, 2, 0, 0, 0, 0, 0);
    sarsa.learn(at(0.6), 0, paid(2, Outcome.Ending.GOAL), at(0.1));
    assertThat(sarsa.policy().table("weights")).containsExactly(0, 4.5, 2, 0, 1, 0, 0, 0);
  }

  @Test
  void sarsaCorrectsTheShareAlphaAndCarriesItToNearReadingsOnly() {
    Learner sarsa = create("sarsa", "'alpha': 0.25, 'epsilon': 0, 'initialValue': 4");
    sarsa.learn(at(0.5), 1, paid(12, Outcome.Ending.GOAL), at(0.5));
    assertThat(Arrays.stream(sarsa.policy().table("weights")).sum()).isEqualTo(2);
    assertThat(List.of(chanceOfB(sarsa, 0.35), chanceOfB(sarsa, 0.65), chanceOfB(sarsa, 0.8)))
        .containsExactly(1.0, 1.0, 0.5);
  }

  @Test
  void qLearningStartsOptimisticHalvesEpsilonAndBinsAsAsked() {
    Learner q =
        create(
            "q-learning",
            "'alpha': 0.5, 'gamma': 0.5, 'epsilon': 0.8, 'initialValue': 8, 'epsilonHalfLife': 1, 'levels': 2");
    q.learn(at(0.1), 1, paid(1, Outcome.Ending.NONE), at(0.9));
    assertThat(q.policy().table("q")).containsExactly(8, 6.5);
    assertThat(chanceOfB(q, 0.4)).isEqualTo(0.2);
  }

  @Test
  void gradientAscentClimbsTheSoftmax() {
    Learner sga = create("sga", "'alpha': 2, 'gamma': 0.5");
    sga.learn(at(0.1), 1, paid(2, Outcome.Ending.NONE), at(0.3));
    sga.learn(at(0.3), 0, paid(4, Outcome.Ending.GOAL), at(0.1));
    sga.learn(at(0.6), 0, paid(2, Outcome.Ending.NONE), at(0.1));
    assertThat(sga.policy().table("weights")).containsExactly(-2, 2, 2, -2, 1, -1);
  }

  @Test
  void qLearningLooksAheadByDefaultUnlessThatTeachesItNotToFinish() {
    LearnerSettings q = learner("q-learning", "");
    assertThat(q.discount(ReachRun.task("").shape())).isZero();
    assertThat(q.caution(ReachRun.task("").shape())).isNull();
    assertThat(q.discount(ReachRun.task("'reward': 'goal'").shape())).isEqualTo(0.95);
    assertThat(q.discount(TASK.shape()))
        .as("a second of 5 steps")
        .isCloseTo(Math.pow(0.95, 5), within(1e-12));
  }

  @Test
  void amongPostsShowsThatFewSonarsMatterAndThatIgnoringTheRestPays() {
    TaskSettings task = read("'among-posts'");
    List<RunSummary> merging = WallRun.summaries(task, learner("importance", ""), 8);
    for (String sonar : merging.getFirst().states().keySet()) {
      assertThat(WallRun.mean(merging, run -> run.states().get(sonar)))
          .as(sonar)
          .isCloseTo(sonar.startsWith("front") ? 3 : 1, within(0.7));
    }
    List<RunSummary> whole = WallRun.summaries(task, learner("q-learning", ""), 8);
    assertThat(WallRun.mean(merging, RunSummary::total))
        .isGreaterThan(WallRun.mean(whole, RunSummary::total) + 300);
  }

  @ParameterizedTest
  @ValueSource(strings = {"follow-wall", "follow-line", "cover-floor", "park", "among-posts"})
  void sarsaBeatsChanceOnEveryPreset(String preset) {
    TaskSettings task = read("'" + preset + "'");
    double chance =
        WallRun.mean(WallRun.summaries(task, learner("random", ""), 6), RunSummary::total);
    double sarsa =
        WallRun.mean(WallRun.summaries(task, learner("sarsa", ""), 6), RunSummary::total);
    assertThat(sarsa).isGreaterThan(chance + 0.2 * Math.abs(chance));
  }
}
