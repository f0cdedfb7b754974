package roverlab.fit;

import java.nio.DoubleBuffer;
import java.util.Arrays;

/**
 * Fits y = a0 + Σ a_i·x_i a row at a time, in memory that does not grow with the rows.
 *
 * <p>Rows are rotated into a triangular factor (W. M. Gentleman's Givens rotations without square
 * roots), so accuracy is that of a QR decomposition and not of the normal equations. Solving works
 * on a copy: it can be done after every row or never, and later results are the same.
 */
public final class LeastSquares {
  /** An input adds nothing once earlier ones leave under this share of its sum of squares. */
  private static final double REDUNDANT = 1e-20;

  /** The terms are the intercept, then the inputs; y is one further column. */
  private final int terms;

  private final int columns;

  /** The first row. Measuring from it makes a constant exactly 0 and a large offset harmless. */
  private final double[] origin;

  private final double[] squares;
  private final Factor factor;
  private final Factor solving;
  private final double[] row;
  private boolean empty = true;

  public LeastSquares(int inputs) {
    this(inputs, false);
  }

  /** In half the memory. No row may be added after it is solved. */
  public static LeastSquares solvedOnce(int inputs) {
    return new LeastSquares(inputs, true);
  }

  private LeastSquares(int inputs, boolean once) {
    terms = inputs + 1;
    columns = terms + 1;
    origin = new double[columns];
    squares = new double[columns];
    row = new double[columns];
    factor = new Factor();
    solving = once ? factor : new Factor();
  }

  /** Adds a row that counts {@code weight} times. */
  public void add(double[] inputs, double y, double weight) {
    if (empty) {
      System.arraycopy(inputs, 0, origin, 1, terms - 1);
      origin[terms] = y;
      empty = false;
    }
    row[0] = 1;
    for (int term = 1; term < terms; term++) {
      row[term] = inputs[term - 1] - origin[term];
      squares[term] += weight * row[term] * row[term];
    }
    row[terms] = y - origin[terms];
    factor.absorb(0, weight);
  }

  /**
   * Fills in each input's coefficient and returns the intercept. An input that is constant, or a
   * linear mix of earlier ones, gets NaN, and the rest are fitted as if it were absent.
   */
  public double solve(double[] coefficients) {
    if (empty) {
      Arrays.fill(coefficients, Double.NaN);
      return Double.NaN;
    }
    solving.copyFrom(factor);
    for (int term = 1; term < terms; term++) {
      if (solving.scale[term] <= REDUNDANT * squares[term]) {
        solving.drop(term);
      }
    }
    double[] solved = row;
    for (int term = terms - 1; term >= 0; term--) {
      double[] upper = solving.upper[term];
      double value = upper[terms];
      for (int later = term + 1; later < terms; later++) {
        value -= upper[later] * solved[later];
      }
      solved[term] = value;
    }
    double intercept = solved[0] + origin[terms];
    for (int term = 1; term < terms; term++) {
      intercept -= solved[term] * origin[term];
      coefficients[term - 1] = solving.scale[term] == 0 ? Double.NaN : solved[term];
    }
    return intercept;
  }

  /** All that has been added so far, for {@link #restore}. */
  public double[] saved() {
    DoubleBuffer saved = DoubleBuffer.allocate(2 * columns + terms + terms * columns);
    saved.put(origin).put(squares).put(factor.scale);
    Arrays.stream(factor.upper).forEach(saved::put);
    return saved.array();
  }

  public void restore(double[] numbers) {
    DoubleBuffer saved = DoubleBuffer.wrap(numbers);
    saved.get(origin).get(squares).get(factor.scale);
    Arrays.stream(factor.upper).forEach(saved::get);
    empty = factor.scale[0] == 0;
  }

  public void copyFrom(LeastSquares other) {
    empty = other.empty;
    System.arraycopy(other.origin, 0, origin, 0, columns);
    System.arraycopy(other.squares, 0, squares, 0, columns);
    factor.copyFrom(other.factor);
  }

  /** R = diag(√scale)·upper, where {@code upper} has an unstored diagonal of ones. */
  private final class Factor {
    final double[] scale = new double[terms];
    final double[][] upper = new double[terms][columns];

    /** Rotates {@code row}, from the term {@code first} on, into the factor. */
    void absorb(int first, double rowWeight) {
      double weight = rowWeight;
      for (int term = first; term < terms && weight > 0; term++) {
        double pivot = row[term];
        double gain = weight * pivot * pivot;
        if (gain < Double.MIN_NORMAL) {
          continue;
        }
        double grown = scale[term] + gain;
        double kept = scale[term] / grown;
        double taken = weight * pivot / grown;
        scale[term] = grown;
        weight *= kept;
        double[] line = upper[term];
        for (int column = term + 1; column < columns; column++) {
          double value = row[column];
          row[column] = value - pivot * line[column];
          line[column] = kept * line[column] + taken * value;
        }
      }
    }

    /** Takes a term out, passing what its line says about later terms on to them. */
    void drop(int term) {
      System.arraycopy(upper[term], 0, row, 0, columns);
      absorb(term + 1, scale[term]);
      scale[term] = 0;
      Arrays.fill(upper[term], 0);
    }

    void copyFrom(Factor other) {
      System.arraycopy(other.scale, 0, scale, 0, terms);
      for (int term = 0; term < terms; term++) {
        System.arraycopy(other.upper[term], 0, upper[term], 0, columns);
      }
    }
  }
}
