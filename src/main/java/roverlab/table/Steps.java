package roverlab.table;

/** How a column changes from each of its numbers to the next. */
final class Steps {
  /** Sorted readings are this unevenly spaced at least; a clock's are not. */
  private static final double UNEVEN = 0.6;

  private double last = Double.NaN;
  private long count;
  private long rises;
  private long falls;
  private double sum;
  private double squares;

  void add(double value) {
    double step = value - last;
    last = value;
    if (!Double.isNaN(step)) {
      count++;
      rises += step > 0 ? 1 : 0;
      falls += step < 0 ? 1 : 0;
      sum += Math.abs(step);
      squares += step * step;
    }
  }

  /** Whether it moves, and never turns back. */
  boolean oneWay() {
    return rises > 0 != falls > 0;
  }

  double meanSize() {
    return sum / (double) count;
  }

  /** Whether it moves more than once, by steps whose deviation is large beside their mean. */
  boolean uneven() {
    return rises + falls > 1 && (double) count * squares > (1 + UNEVEN * UNEVEN) * sum * sum;
  }
}
