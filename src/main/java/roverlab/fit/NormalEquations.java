package roverlab.fit;

import java.util.Arrays;

/**
 * Fits y = a0 + Σ a_i·x_i from sums of products. Adding a row costs a fraction of what {@link
 * LeastSquares} needs, but solving costs more and keeps only half the digits, so it suits a few
 * inputs of like size that are seldom solved for.
 */
public final class NormalEquations {
  /** An input adds nothing once earlier ones leave under this share of its sum of squares. */
  private static final double REDUNDANT = 1e-10;

  /** Rows are summed four at a time, which saves three in four of the reads and writes. */
  private static final int BATCH = 4;

  /** The intercept, the inputs, and y. */
  private final int columns;

  /** The first row. Measuring from it makes a constant exactly 0 and a large offset harmless. */
  private final double[] origin;

  private final double[][] waiting;

  /** The upper triangle of the sums of products, row by row. */
  private final double[] sums;

  private long rows;

  public NormalEquations(int inputs) {
    columns = inputs + 2;
    origin = new double[columns];
    waiting = new double[BATCH][columns];
    sums = new double[columns * columns];
  }

  public void add(double[] inputs, double y) {
    if (rows == 0) {
      System.arraycopy(inputs, 0, origin, 1, inputs.length);
      origin[columns - 1] = y;
    }
    double[] row = waiting[(int) (rows++ % BATCH)];
    row[0] = 1;
    for (int i = 0; i < inputs.length; i++) {
      row[i + 1] = inputs[i] - origin[i + 1];
    }
    row[columns - 1] = y - origin[columns - 1];
    if (rows % BATCH == 0) {
      addProducts(waiting, sums);
    }
  }

  private void addProducts(double[][] batch, double[] to) {
    double[] a = batch[0];
    double[] b = batch[1];
    double[] c = batch[2];
    double[] d = batch[3];
    for (int i = 0; i < columns - 1; i++) {
      double ai = a[i];
      double bi = b[i];
      double ci = c[i];
      double di = d[i];
      for (int j = i; j < columns; j++) {
        to[i * columns + j] += (ai * a[j] + bi * b[j]) + (ci * c[j] + di * d[j]);
      }
    }
  }

  /** As {@link LeastSquares#solve}: an input that adds nothing gets NaN. It changes nothing. */
  public void solve(double[] coefficients) {
    double[][] rest = new double[BATCH][];
    Arrays.setAll(rest, i -> i < rows % BATCH ? waiting[i] : new double[columns]);
    double[] left = sums.clone();
    addProducts(rest, left);
    double[] whole = left.clone();
    int terms = columns - 1;
    for (int term = 0; term < terms; term++) {
      int diagonal = term * columns + term;
      if (left[diagonal] <= REDUNDANT * whole[diagonal]) {
        left[diagonal] = 0;
        continue;
      }
      for (int i = term + 1; i < terms; i++) {
        double share = left[term * columns + i] / left[diagonal];
        for (int j = i; j < columns; j++) {
          left[i * columns + j] -= share * left[term * columns + j];
        }
      }
    }
    double[] solved = new double[terms];
    for (int term = terms - 1; term > 0; term--) {
      double value = left[term * columns + terms];
      for (int later = term + 1; later < terms; later++) {
        value -= left[term * columns + later] * solved[later];
      }
      double pivot = left[term * columns + term];
      solved[term] = pivot == 0 ? 0 : value / pivot;
      coefficients[term - 1] = pivot == 0 ? Double.NaN : solved[term];
    }
  }
}
