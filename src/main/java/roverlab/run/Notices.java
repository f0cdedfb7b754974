package roverlab.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Readings;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.core.Text;
import roverlab.robot.Lateness;
import roverlab.store.RunSummary;

/** Spots what is wrong with a run, so that nobody has to read it off a chart. */
final class Notices {
  private static final int STEPS_TO_JUDGE_SENSORS = 240;
  private static final int MOST_SENSORS_NAMED_APART = 2;

  private final Shape shape;
  private final boolean[] changed;
  private @Nullable Readings first;
  private long overruns;
  private double latestSeconds;
  private long interventions;
  private long waits;
  private double waitedSeconds;

  Notices(Shape shape) {
    this.shape = shape;
    this.changed = new boolean[shape.sensors().size()];
  }

  void add(Step step) {
    if (first == null) {
      first = step.sensors;
    }
    for (int sensor = 0; sensor < changed.length; sensor++) {
      changed[sensor] |= step.sensors.levels[sensor] != first.levels[sensor];
    }
    overruns += step.outcome.lateSeconds > Lateness.OVERRUN_SECONDS ? 1 : 0;
    latestSeconds = Math.max(latestSeconds, step.outcome.lateSeconds);
    waits += step.outcome.waitedSeconds > 0 ? 1 : 0;
    waitedSeconds += step.outcome.waitedSeconds;
    interventions += step.outcome.event == null ? 0 : 1;
  }

  List<Text> list(RunSummary summary) {
    List<Text> notices = new ArrayList<>();
    Flaw.of(shape, summary).ifPresent(flaw -> notices.add(flaw.notice(summary)));
    List<String> unchanged =
        IntStream.range(0, changed.length)
            .filter(sensor -> !changed[sensor] && summary.steps() >= STEPS_TO_JUDGE_SENSORS)
            .mapToObj(sensor -> shape.sensors().get(sensor).name())
            .toList();
    if (unchanged.size() > MOST_SENSORS_NAMED_APART) {
      notices.add(
          Text.of(
              "These sensors have not changed in {1} steps, so nothing can be learned from them: {0}.",
              String.join(", ", unchanged), summary.steps()));
    } else {
      for (String sensor : unchanged) {
        notices.add(
            Text.of(
                "The sensor “{0}” has not changed in {1} steps, so nothing can be learned from it. It may be dead, unplugged or never near a wall.",
                shape.labels().sensor(sensor), summary.steps()));
      }
    }
    if (overruns > 0) {
      notices.add(
          Text.of(
              "Overruns (decisions over {1} ms late): {0}. The worst was {2} ms late.",
              overruns,
              Math.round(1000 * Lateness.OVERRUN_SECONDS),
              Math.round(1000 * latestSeconds)));
    }
    if (waits > 0) {
      notices.add(
          Text.of(
              "Steps before which the motors rested, waiting for the script's action: {0}, for {1} s in all.",
              waits, Math.round(10 * waitedSeconds) / 10.0));
    }
    if (interventions > 0) {
      notices.add(
          Text.of(
              "Steps in which the robot protected itself, by backing off a wall or cutting its motors: {0}.",
              interventions));
    }
    return notices;
  }
}
