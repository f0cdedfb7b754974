package roverlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import roverlab.core.ControlLoop;
import roverlab.core.Step;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.RunSummary;
import roverlab.task.TaskSettings;
import roverlab.web.start.StartPreset;

/** What a run's figures and notices must not hide. */
class RunFiguresTest {
  private static TaskSettings task(String json) {
    return Settings.read(TaskSettings.class, Json.parse(json.replace('\'', '"')));
  }

  private static Trial trial(TaskSettings task, String learner, long seed) {
    return Trial.simulated(
        task, Settings.read(LearnerSettings.class, Json.parse(learner.replace('\'', '"'))), seed);
  }

  private static Optional<Flaw> flaw(String task, String learner, long seed) {
    return Flaw.of(task(task).shape(), trial(task(task), learner, seed).runToEnd());
  }

  @Test
  void aPeakOfImportanceStaysHoweverLongTheRunGrows() {
    ControlLoop loop = trial(task("'wall-avoidance'"), "'q-learning'", 1).loop();
    Trace trace = new Trace();
    double[] peaks = new double[2];
    while (loop.step()) {
      Step step = loop.lastStep();
      trace.add(step);
      Arrays.setAll(
          peaks, each -> step.importance[each] > peaks[each] ? step.importance[each] : peaks[each]);
    }
    assertThat(trace.steps()).hasSizeLessThan(260).extracting(step -> step.n).isSorted();
    assertThat(trace.steps()).extracting(step -> step.importance[0]).contains(peaks[0]);
    assertThat(trace.steps()).extracting(step -> step.importance[1]).contains(peaks[1]);
  }

  @Test
  void randomPlayIsWhatTheRandomLearnerGets() {
    for (TaskSettings task : List.of(task("'wall-avoidance'"), task("'reach-wall'"))) {
      double mean =
          LongStream.range(100, 110)
              .mapToDouble(seed -> trial(task, "'random'", seed).runToEnd().total() / task.length())
              .average()
              .orElseThrow();
      assertThat(RandomPlay.level(task, () -> {})).isCloseTo(mean, Percentage.withPercentage(20));
    }
  }

  @Test
  void aNewcomersFirstPresetLearnsWhateverItsSeed() {
    RunRequest first =
        Settings.read(RunRequest.class, Json.parse(StartPreset.ALL.getFirst().request()));
    double random = RandomPlay.level(first.task(), () -> {});
    for (int seed = 1; seed <= 30; seed++) {
      RunSummary run = Trial.simulated(first.task(), first.learner(), seed).runToEnd();
      assertThat(Flaw.of(first.task().shape(), run)).as("seed %d", seed).isEmpty();
      assertThat(run.total() / first.task().length()).isGreaterThan(random / 2);
    }
  }

  @Test
  void eachFlawIsFoundInARunThatHasIt() {
    assertThat(flaw("'wall-avoidance'", "'scripted'", 1)).isEmpty();
    assertThat(flaw("'reach-wall'", "'importance'", 1)).isEmpty();
    assertThat(flaw("'wall-avoidance'", "'smdp-sga'", 83)).contains(Flaw.STICKS);
    assertThat(LongStream.range(1, 10).mapToObj(seed -> flaw("'wall-avoidance'", "'sga'", seed)))
        .contains(Optional.of(Flaw.SPINS));
    assertThat(flaw("{'type': 'wall-avoidance', 'pauseSeconds': 5}", "'q-learning'", 1))
        .contains(Flaw.HARDLY_MOVES);
    assertThat(flaw("{'type': 'reach-wall', 'episodes': 3, 'maxActions': 5}", "'random'", 1))
        .contains(Flaw.NEVER_REACHES_GOAL);
  }
}
