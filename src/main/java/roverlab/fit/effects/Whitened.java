package roverlab.fit.effects;

import java.util.Arrays;
import roverlab.fit.LeastSquares;

/**
 * Rows with whatever earlier rows foretell taken out, so that they can be tested as independent.
 *
 * <p>The filter regresses what is unexplained on its own means over the last 1, 2, 4, … rows. A few
 * such means reach far back, which slow drift needs and a filter of single lags cannot afford.
 */
final class Whitened {
  /** The longest mean covers at most this share of a stretch. */
  private static final int STRETCH_PER_WINDOW = 8;

  /** What is left of a column below this share of its size is rounding. */
  private static final double ROUNDING = 1e-20;

  /** A term is slow if its values in neighbouring rows correlate by more than this. */
  private static final double SLOW = 0.5;

  /** By Akaike's criterion. */
  static final double COST_OF_A_MEAN = 2;

  final Rows rows;
  final float[] reward;

  /** The weight of the mean over the last 2^i rows. */
  private final double[] weights;

  private final double[] values;
  private final double[] sums;

  private Whitened(Rows rows, double[] weights) {
    this.rows = rows;
    this.weights = weights;
    this.values = new double[rows.count()];
    this.sums = new double[rows.count() + 1];
    this.reward = of(rows.reward());
  }

  static Whitened unfiltered(Rows rows) {
    return new Whitened(rows, new double[0]);
  }

  /** With as many means as Akaike's criterion favours, which may be none. */
  static Whitened fittedTo(Rows rows, double[] unexplained) {
    int longest = rows.count() / (rows.starts.length - 1) / STRETCH_PER_WINDOW;
    int most = Integer.SIZE - Integer.numberOfLeadingZeros(longest);
    float[][] means = new float[most][];
    Whitened plain = unfiltered(rows);
    // A filter with no weight leaves a column as it is, less the first row of each stretch.
    float[] target = new Whitened(rows, new double[1]).of(unexplained.clone());
    for (int window = 0; window < most; window++) {
      double[] mean = new double[rows.count()];
      plain.addMeans(unexplained, window, 1, mean);
      means[window] = plain.centred(mean, 1);
    }
    double total = Sums.dot(target, target);
    int best = 0;
    double least = 0;
    for (int windows = 1; windows <= most && total > 0; windows++) {
      double gain = Sums.gain(Arrays.copyOf(means, windows), target).squares();
      double criterion =
          target.length * StrictMath.log(Math.max(1 - gain / total, Model.EXACT))
              + COST_OF_A_MEAN * windows;
      if (criterion < least) {
        least = criterion;
        best = windows;
      }
    }
    return best == 0 ? plain : new Whitened(rows, weights(Arrays.copyOf(means, best), target));
  }

  private static double[] weights(float[][] means, float[] target) {
    LeastSquares fit = new LeastSquares(means.length);
    double[] row = new double[means.length];
    for (int i = 0; i < target.length; i++) {
      for (int window = 0; window < row.length; window++) {
        row[window] = means[window][i];
      }
      fit.add(row, target[i], 1);
    }
    fit.solve(row);
    return Arrays.stream(row).map(weight -> Double.isNaN(weight) ? 0 : weight).toArray();
  }

  int means() {
    return weights.length;
  }

  int count() {
    return reward.length;
  }

  float[][] columns(Term term) {
    float[][] columns = new float[rows.width(term)][];
    for (int column = 0; column < columns.length; column++) {
      rows.fill(term, column, values);
      columns[column] = of(values);
    }
    return columns;
  }

  boolean isSlow(Term term) {
    rows.fill(term, rows.width(term) / 2, values);
    float[] column = of(values);
    double neighbours = 0;
    for (int i = 1; i < column.length; i++) {
      neighbours += (double) column[i] * column[i - 1];
    }
    return neighbours > SLOW * Sums.dot(column, column);
  }

  /** Filters and centres a column, which it overwrites. */
  float[] of(double[] column) {
    for (int window = 0; window < weights.length; window++) {
      addMeans(column, window, -weights[window], column);
    }
    return centred(column, weights.length == 0 ? 0 : 1);
  }

  /** Windows are taken in order from 0, at which the column's running sums are made. */
  private void addMeans(double[] column, int window, double weight, double[] into) {
    if (window == 0) {
      for (int i = 0; i < column.length; i++) {
        sums[i + 1] = sums[i] + column[i];
      }
    }
    int length = 1 << window;
    double share = weight / length;
    for (int run = 0; run + 1 < rows.starts.length; run++) {
      int start = rows.starts[run];
      int end = rows.starts[run + 1];
      int full = Math.min(end, start + length);
      for (int i = start + 1; i < full; i++) {
        into[i] += weight * (sums[i] - sums[start]) / (i - start);
      }
      for (int i = full; i < end; i++) {
        into[i] += share * (sums[i] - sums[i - length]);
      }
    }
  }

  /** Leaves out the first {@code skipped} rows of each stretch, which have no past. */
  private float[] centred(double[] column, int skipped) {
    int runs = rows.starts.length - 1;
    float[] centred = new float[column.length - skipped * runs];
    double sum = 0;
    double squares = 0;
    for (int run = 0; run < runs; run++) {
      for (int i = rows.starts[run] + skipped; i < rows.starts[run + 1]; i++) {
        sum += column[i];
        squares += column[i] * column[i];
      }
    }
    double mean = sum / centred.length;
    double left = 0;
    int filled = 0;
    for (int run = 0; run < runs; run++) {
      for (int i = rows.starts[run] + skipped; i < rows.starts[run + 1]; i++) {
        double value = column[i] - mean;
        left += value * value;
        centred[filled++] = (float) value;
      }
    }
    return left > ROUNDING * squares ? centred : new float[centred.length];
  }
}
