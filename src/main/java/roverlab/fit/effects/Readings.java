package roverlab.fit.effects;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One column of a sample, and how its values are spread. */
final class Readings {
  /** The curves on offer. Each one's knots are among the next one's. */
  static final int[] PIECES = {1, 3, 9, 27};

  final float[] values;
  final double mean;
  final double deviation;
  final boolean hasGaps;

  /** It never turns back, and has over two values: as a clock, or a battery that drains. */
  final boolean steady;

  private final double[][] knots = new double[PIECES.length][];

  Readings(float[] values, int[] rows, int stretch) {
    this.values = values;
    double[] sorted = new double[rows.length];
    int count = 0;
    boolean rises = false;
    boolean falls = false;
    int last = -1;
    for (int row : rows) {
      if (!Float.isNaN(values[row])) {
        sorted[count++] = values[row];
        if (last >= 0 && last / stretch == row / stretch) {
          rises |= values[row] > values[last];
          falls |= values[row] < values[last];
        }
        last = row;
      }
    }
    double[] known = Arrays.copyOf(sorted, count);
    Arrays.sort(known);
    double middle = Arrays.stream(known).average().orElse(0);
    double[] distinct = withoutRepeats(known);
    hasGaps = count < rows.length && count > 0;
    mean = middle;
    deviation =
        distinct.length < 2
            ? 0
            : Math.sqrt(Arrays.stream(known).map(x -> (x - middle) * (x - middle)).sum() / count);
    steady = rises != falls && distinct.length > 2;
    Arrays.setAll(knots, shape -> knots(known, distinct, PIECES[shape]));
  }

  /** At each value if there are few, and otherwise with as many rows between each. */
  private static double[] knots(double[] sorted, double[] distinct, int pieces) {
    return distinct.length <= pieces + 1
        ? distinct
        : withoutRepeats(
            IntStream.rangeClosed(0, pieces)
                .mapToDouble(knot -> sorted[knot * (sorted.length - 1) / pieces])
                .toArray());
  }

  private static double[] withoutRepeats(double[] sorted) {
    return IntStream.range(0, sorted.length)
        .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
        .mapToDouble(i -> sorted[i])
        .toArray();
  }

  double[] knots(int pieces) {
    return knots[Arrays.binarySearch(PIECES, pieces)];
  }

  /** A missing reading counts as the mean. */
  double filled(int row) {
    return Float.isNaN(values[row]) ? mean : values[row];
  }

  double standard(int row) {
    return deviation == 0 ? 0 : (filled(row) - mean) / deviation;
  }

  double correlation(Readings other, int[] rows) {
    double both = 0;
    double own = 0;
    double others = 0;
    for (int row : rows) {
      double x = filled(row) - mean;
      double y = other.filled(row) - other.mean;
      both += x * y;
      own += x * x;
      others += y * y;
    }
    return own * others > 0 ? both / Math.sqrt(own * others) : 0;
  }
}
