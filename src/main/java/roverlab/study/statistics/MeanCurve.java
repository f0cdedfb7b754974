package roverlab.study.statistics;

import java.util.ArrayList;
import java.util.List;
import roverlab.core.Text;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;

/**
 * The mean of runs' curves with its band. A point averages a fixed number of minutes or episodes,
 * so none changes as a run grows.
 */
public final class MeanCurve {
  private final int binsPerPoint;
  private final int plannedBins;
  private final List<Sample> whole = new ArrayList<>();

  /** The unfinished ends of the runs that got furthest. They never mix with whole points. */
  private Sample end = new Sample();

  private int endBins;

  public MeanCurve(int plannedBins, int mostPoints) {
    this.plannedBins = plannedBins;
    binsPerPoint = Math.max(1, Math.ceilDiv(plannedBins, mostPoints));
  }

  public void add(List<Double> curve, boolean partialEnd) {
    int bins = Math.min(curve.size(), plannedBins);
    for (int from = 0; from < bins; from += binsPerPoint) {
      int due = Math.min(from + binsPerPoint, plannedBins);
      int to = Math.min(due, bins);
      double sum = 0;
      for (int bin = from; bin < to; bin++) {
        sum += curve.get(bin);
      }
      if (to < due || (partialEnd && to == curve.size())) {
        addEnd(sum / (to - from), to);
      } else {
        if (whole.size() == from / binsPerPoint) {
          whole.add(new Sample());
        }
        whole.get(from / binsPerPoint).add(sum / (to - from));
      }
    }
  }

  private void addEnd(double value, int bins) {
    if (bins > endBins) {
      end = new Sample();
      endBins = bins;
    }
    if (bins == endBins) {
      end.add(value);
    }
  }

  public Series series(String name, int colour, boolean faint) {
    List<Point> points = new ArrayList<>();
    for (Sample sample : whole) {
      points.add(sample.interval().at(Math.min((points.size() + 1) * binsPerPoint, plannedBins)));
    }
    boolean partial = endBins > whole.size() * binsPerPoint;
    if (partial) {
      points.add(end.interval().at(endBins));
    }
    return new Series(Text.plain(name), colour, faint, partial, points);
  }
}
