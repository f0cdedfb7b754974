package roverlab.run;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import roverlab.core.ControlLoop;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Shape;
import roverlab.core.Tally;
import roverlab.core.Text;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;
import roverlab.learn.LearnerSettings;
import roverlab.learn.RandomSettings;
import roverlab.settings.Settings;
import roverlab.store.Digits;
import roverlab.store.RunSetup;
import roverlab.task.TaskSettings;
import roverlab.worker.LruCache;

/** Where a robot that acts at random lies on a task's learning curve, by a short simulation. */
public final class RandomPlay {
  private static final int MOST_STEPS = 20_000;
  private static final double MOST_SECONDS = 2 * 3600;
  private static final int MOST_RUNS = 20;
  private static final LruCache<Double> KNOWN = new LruCache<>(1 << 18);

  private RandomPlay() {}

  /** The mean of a whole minute or episode; NaN if none was completed. */
  public static double level(TaskSettings task, Runnable checkpoint) {
    String key = Settings.write(task).toString();
    Double level = KNOWN.get(key);
    if (level == null) {
      level = simulate(task, checkpoint);
      KNOWN.put(key, level);
    }
    return level;
  }

  /** NaN too if this version cannot simulate the run's task. */
  static double level(RunSetup run) {
    try {
      return level(Settings.read(TaskSettings.class, run.task()), () -> {});
    } catch (Refusal | RunEnded cannot) {
      return Double.NaN;
    }
  }

  /**
   * A level line under or over these curves; none if there is nothing to draw. The levels of
   * several tasks make a band.
   */
  public static Optional<Series> line(List<Series> curves, double... levels) {
    DoubleSummaryStatistics level =
        Arrays.stream(levels).filter(Double::isFinite).summaryStatistics();
    DoubleSummaryStatistics span =
        curves.stream()
            .flatMap(curve -> curve.points().stream())
            .mapToDouble(Point::x)
            .summaryStatistics();
    if (level.getCount() == 0 || span.getCount() == 0) {
      return Optional.empty();
    }
    List<Point> ends =
        DoubleStream.of(span.getMin(), span.getMax())
            .distinct()
            .mapToObj(
                x ->
                    level.getMin() == level.getMax()
                        ? new Point(x, level.getMin())
                        : new Point(x, level.getAverage(), level.getMin(), level.getMax()))
            .toList();
    return Optional.of(
        new Series(Text.of("Random play (simulated)"), Series.REFERENCE, false, false, ends));
  }

  private static double simulate(TaskSettings task, Runnable checkpoint) {
    LearnerSettings random = Settings.defaults(RandomSettings.class);
    if (!random.suits(task.shape())) {
      return Double.NaN;
    }
    DoubleSummaryStatistics bins = new DoubleSummaryStatistics();
    int steps = 0;
    double seconds = 0;
    boolean timed = task.shape().axis() == Shape.Axis.MINUTE;
    for (int seed = 1; seed <= MOST_RUNS && steps < MOST_STEPS && seconds < MOST_SECONDS; seed++) {
      ControlLoop loop = Trial.simulated(task, random, seed).loop();
      Tally tally = loop.tally();
      while (steps++ < MOST_STEPS
          && (!timed || seconds + tally.seconds() < MOST_SECONDS)
          && loop.step()) {
        checkpoint.run();
      }
      seconds += timed ? tally.seconds() : 0;
      List<Tally.Bin> all = tally.bins();
      all.subList(0, Math.max(0, all.size() - (tally.endsPartial() ? 1 : 0)))
          .forEach(bin -> bins.accept(tally.curveValue(bin)));
    }
    return bins.getCount() == 0 ? Double.NaN : Digits.four(bins.getAverage());
  }
}
