package roverlab.study.statistics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import org.hipparchus.distribution.continuous.TDistribution;

/** The mean and spread of values seen one at a time (Welford's method). NaN is left out. */
public final class Sample {
  private static final Map<Integer, Double> T_975 = new ConcurrentHashMap<>();

  private int count;
  private double mean;
  private double squares;

  public void add(double value) {
    if (!Double.isFinite(value)) {
      return;
    }
    count++;
    double before = value - mean;
    mean += before / count;
    squares += before * (value - mean);
  }

  public Interval interval() {
    if (count < 2) {
      return new Interval(
          count == 0 ? Double.NaN : mean, Double.NaN, Double.NaN, Double.NaN, count);
    }
    double deviation = Math.sqrt(squares / (count - 1));
    double halfWidth = t975(count - 1) * deviation / Math.sqrt(count);
    return new Interval(mean, mean - halfWidth, mean + halfWidth, deviation, count);
  }

  /** NaN for no values. */
  public static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted.length == 0
        ? Double.NaN
        : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /** The factor that turns a standard error into half a 95% interval. */
  static double t975(int degreesOfFreedom) {
    return T_975.computeIfAbsent(
        degreesOfFreedom,
        freedom -> new TDistribution(freedom).inverseCumulativeProbability(0.975));
  }
}
