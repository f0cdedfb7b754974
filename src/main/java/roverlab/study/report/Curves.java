package roverlab.study.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import roverlab.core.Text;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;
import roverlab.study.statistics.Interval;
import roverlab.study.statistics.Sample;

/**
 * Some runs' curves, and their middle. A point averages a fixed number of minutes or episodes, so
 * none changes as a run grows.
 */
final class Curves {
  /** One run's whole points, and the mean of an unfinished one that ends at bin {@code endBins}. */
  private static final class Run {
    long seed;
    double[] whole = {};
    double end = Double.NaN;
    int endBins;
  }

  /** Makes one point from the runs' values there, which are sorted. */
  private interface Middle {
    Point of(double x, double[] values);
  }

  private final int plannedBins;
  private final int binsPerPoint;
  private final List<Run> runs = new ArrayList<>();

  Curves(int plannedBins, int mostPoints) {
    this.plannedBins = plannedBins;
    binsPerPoint = Math.max(1, Math.ceilDiv(plannedBins, mostPoints));
  }

  void add(long seed, List<Double> curve, boolean partialEnd) {
    Run run = new Run();
    run.seed = seed;
    DoubleStream.Builder whole = DoubleStream.builder();
    int bins = Math.min(curve.size(), plannedBins);
    for (int from = 0; from < bins; from += binsPerPoint) {
      int due = Math.min(from + binsPerPoint, plannedBins);
      int to = Math.min(due, bins);
      double sum = 0;
      for (int bin = from; bin < to; bin++) {
        sum += curve.get(bin);
      }
      if (to < due || (partialEnd && to == curve.size())) {
        run.end = sum / (to - from);
        run.endBins = to;
      } else {
        whole.add(sum / (to - from));
      }
    }
    run.whole = whole.build().toArray();
    runs.add(run);
  }

  int size() {
    return runs.size();
  }

  /**
   * The median, in a band that holds the middle half of the runs. Its edges are runs' own values,
   * and never the lowest or the highest, so one stuck run moves nothing.
   */
  Series median(Text name, int colour) {
    return series(
        runs,
        name,
        colour,
        false,
        (x, values) -> {
          double median = Sample.median(Arrays.stream(values));
          int outside = Math.max(1, values.length / 4);
          return values.length < 4
              ? new Point(x, median)
              : new Point(x, median, values[outside], values[values.length - 1 - outside]);
        });
  }

  /** The mean, with its 95% interval cut to the range of the runs. */
  Series mean(Text name, int colour) {
    return series(
        runs,
        name,
        colour,
        false,
        (x, values) -> Interval.of(values).within(values[0], values[values.length - 1]).at(x));
  }

  Series single(int place, Text name, int colour, boolean faint) {
    Run run = runs.get(place);
    return series(List.of(run), name, colour, faint, (x, values) -> new Point(x, values[0]))
        .ofRun(run.seed);
  }

  long seed(int place) {
    return runs.get(place).seed;
  }

  /** Unfinished points never mix with whole ones: only the furthest are shown, past them all. */
  private Series series(List<Run> of, Text name, int colour, boolean faint, Middle middle) {
    List<Point> points = new ArrayList<>();
    int wholePoints = of.stream().mapToInt(run -> run.whole.length).max().orElse(0);
    for (int each = 0; each < wholePoints; each++) {
      int point = each;
      DoubleStream values =
          of.stream().filter(run -> point < run.whole.length).mapToDouble(run -> run.whole[point]);
      points.add(at(Math.min((point + 1) * binsPerPoint, plannedBins), values, middle));
    }
    int endBins = of.stream().mapToInt(run -> run.endBins).max().orElse(0);
    boolean partial = endBins > wholePoints * binsPerPoint;
    if (partial) {
      DoubleStream ends =
          of.stream().filter(run -> run.endBins == endBins).mapToDouble(run -> run.end);
      points.add(at(endBins, ends, middle));
    }
    return new Series(name, colour, faint, partial, points);
  }

  private static Point at(double x, DoubleStream values, Middle middle) {
    double[] known = values.filter(Double::isFinite).sorted().toArray();
    return known.length == 0 ? new Point(x, Double.NaN) : middle.of(x, known);
  }
}
