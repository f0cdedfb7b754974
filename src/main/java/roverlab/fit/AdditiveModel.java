package roverlab.fit;

import java.util.Arrays;
import java.util.List;

/**
 * The unit-free measure of importance. It fits y as a sum of one function per input, each made of
 * straight pieces between knots, so it sees curved effects and is the same in any units. Rows are
 * added one at a time, in memory that does not grow with them.
 */
public final class AdditiveModel {
  /**
   * What a fit found.
   *
   * @param importance per input, the variance of its function relative to the largest; 0 for one
   *     that adds no more than chance would, and NaN for all until y has varied
   * @param explained the share of y's variance that the functions account for
   */
  public record Fit(List<Double> importance, double explained) {}

  private final double[][] knots;

  /**
   * Each knot has a column: 1 there, falling to 0 at its neighbours. Input i owns the columns from
   * {@code first[i]} to before {@code first[i + 1]}; column 0 is the constant, and the last is y.
   */
  private final int[] first;

  /** Sums of products of the columns: the lower triangle. */
  private final double[][] products;

  private final int[] rowColumns;
  private final double[] rowValues;
  private double origin = Double.NaN;

  /** Each input needs two or more knots, in rising order. */
  public AdditiveModel(double[][] knots) {
    this.knots = knots;
    first = new int[knots.length + 1];
    first[0] = 1;
    for (int input = 0; input < knots.length; input++) {
      first[input + 1] = first[input] + knots[input].length;
    }
    products = new double[first[knots.length] + 1][];
    Arrays.setAll(products, column -> new double[column + 1]);
    rowColumns = new int[2 * knots.length + 2];
    rowValues = new double[rowColumns.length];
  }

  public void add(double[] inputs, double y) {
    if (Double.isNaN(origin)) {
      origin = y;
    }
    int filled = put(0, 0, 1);
    for (int input = 0; input < knots.length; input++) {
      double[] at = knots[input];
      int piece = 0;
      for (int knot = 1; knot < at.length - 1; knot++) {
        piece += inputs[input] >= at[knot] ? 1 : 0;
      }
      double along = (inputs[input] - at[piece]) / (at[piece + 1] - at[piece]);
      filled = put(filled, first[input] + piece, 1 - along);
      filled = put(filled, first[input] + piece + 1, along);
    }
    filled = put(filled, products.length - 1, y - origin);
    for (int i = 0; i < filled; i++) {
      double[] line = products[rowColumns[i]];
      double value = rowValues[i];
      for (int j = 0; j <= i; j++) {
        line[rowColumns[j]] += value * rowValues[j];
      }
    }
  }

  private int put(int filled, int column, double value) {
    rowColumns[filled] = column;
    rowValues[filled] = value;
    return value == 0 ? filled : filled + 1;
  }

  /** Fits the rows so far with the inputs that are {@code allowed}; the others get 0. */
  public Fit fit(boolean[] allowed) {
    return new ForwardSelection(products, first).fit(allowed);
  }
}
