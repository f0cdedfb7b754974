package roverlab.fit.effects;

/** Sums of products of columns, and how much of one column the others explain. */
final class Sums {
  /** A column adds nothing once those before it leave under this share of its sum of squares. */
  static final double REDUNDANT = 1e-8;

  /** A fall in the sum of squares, and the number of columns that it took. */
  record Gain(double squares, int columns) {}

  private Sums() {}

  static double dot(float[] one, float[] other) {
    // Four sums, as each addition would otherwise wait for the one before.
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = 0;
    for (; i + 3 < one.length; i += 4) {
      a += (double) one[i] * other[i];
      b += (double) one[i + 1] * other[i + 1];
      c += (double) one[i + 2] * other[i + 2];
      d += (double) one[i + 3] * other[i + 3];
    }
    for (; i < one.length; i++) {
      a += (double) one[i] * other[i];
    }
    return a + b + c + d;
  }

  /** The lower triangle of the columns' products with each other. */
  static double[][] products(float[][] columns) {
    double[][] products = new double[columns.length][];
    for (int i = 0; i < columns.length; i++) {
      products[i] = new double[i + 1];
      for (int j = 0; j <= i; j++) {
        products[i][j] = dot(columns[i], columns[j]);
      }
    }
    return products;
  }

  static double[] dots(float[][] columns, float[] target) {
    double[] dots = new double[columns.length];
    for (int i = 0; i < dots.length; i++) {
      dots[i] = dot(columns[i], target);
    }
    return dots;
  }

  static double[] diagonal(double[][] products) {
    double[] diagonal = new double[products.length];
    for (int i = 0; i < diagonal.length; i++) {
      diagonal[i] = products[i][i];
    }
    return diagonal;
  }

  static Gain gain(float[][] columns, float[] target) {
    return gain(products(columns), dots(columns, target));
  }

  static Gain gain(double[][] products, double[] withTarget) {
    return gain(products, withTarget, diagonal(products));
  }

  /**
   * What columns explain of a target. It overwrites the first two arguments.
   *
   * @param sizes each column's sum of squares before anything was taken out of it
   */
  static Gain gain(double[][] products, double[] withTarget, double[] sizes) {
    double squares = 0;
    int columns = 0;
    for (int pivot = 0; pivot < withTarget.length; pivot++) {
      double left = products[pivot][pivot];
      if (left > REDUNDANT * sizes[pivot]) {
        columns++;
        squares += withTarget[pivot] * withTarget[pivot] / left;
        for (int i = pivot + 1; i < withTarget.length; i++) {
          double ratio = products[i][pivot] / left;
          withTarget[i] -= ratio * withTarget[pivot];
          for (int j = pivot + 1; j <= i; j++) {
            products[i][j] -= ratio * products[j][pivot];
          }
        }
      }
    }
    return new Gain(squares, columns);
  }
}
