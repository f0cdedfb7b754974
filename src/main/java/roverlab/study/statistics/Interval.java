package roverlab.study.statistics;

import roverlab.figure.Figure.Point;
import roverlab.figure.Numbers;

/**
 * A mean with its 95% Student t interval. The bounds are NaN, null in JSON, for a single value.
 *
 * @param deviation the spread of the values themselves: their sample standard deviation
 */
public record Interval(double mean, double low, double high, double deviation, int count) {
  public static Interval of(double... values) {
    Sample sample = new Sample();
    for (double value : values) {
      sample.add(value);
    }
    return sample.interval();
  }

  public double halfWidth() {
    return (high - low) / 2;
  }

  /** A point of a figure, with this interval as its band. */
  public Point at(double x) {
    return count < 2 ? new Point(x, mean) : new Point(x, mean, low, high);
  }

  /** With its bounds cut to the least and the most that were seen, which a value can surely be. */
  public Interval within(double least, double most) {
    return new Interval(mean, Math.max(low, least), Math.min(high, most), deviation, count);
  }

  /** Such as {@code 20.0 ± 19.6}. */
  public String brief() {
    int decimals = Numbers.decimalsFor(count < 2 ? mean : Math.max(Math.abs(mean), halfWidth()));
    return Numbers.rounded(mean, decimals)
        + (count < 2 ? "" : " ± " + Numbers.rounded(halfWidth(), decimals));
  }
}
