package roverlab.learn.kernel;

/** A positive definite matrix M, kept as the lower triangle L with M = L·Lᵀ. */
final class Cholesky {
  private static final double LEAST_PIVOT = 1e-6;

  private final double[][] lower;
  private final double[] cosines;
  private final double[] sines;
  private int size;

  Cholesky(int mostRows) {
    lower = new double[mostRows][];
    for (int row = 0; row < mostRows; row++) {
      lower[row] = new double[row + 1];
    }
    cosines = new double[mostRows];
    sines = new double[mostRows];
  }

  void clear() {
    size = 0;
  }

  /** Gives M one more row and column, which ends with the diagonal's entry. */
  void grow(double[] column) {
    double[] row = lower[size];
    System.arraycopy(column, 0, row, 0, size);
    row[size] = Math.sqrt(Math.max(LEAST_PIVOT, column[size] - forward(row)));
    size++;
  }

  /** M ← M + v·vᵀ, by Givens rotations. */
  void addOuter(double[] v) {
    for (int i = 0; i < size; i++) {
      double[] row = lower[i];
      double rest = v[i];
      for (int j = 0; j < i; j++) {
        double entry = row[j];
        row[j] = cosines[j] * entry + sines[j] * rest;
        rest = cosines[j] * rest - sines[j] * entry;
      }
      double pivot = Math.sqrt(row[i] * row[i] + rest * rest);
      cosines[i] = row[i] / pivot;
      sines[i] = rest / pivot;
      row[i] = pivot;
    }
  }

  /** v ← L⁻¹·v, and returns vᵀ·M⁻¹·v. */
  double forward(double[] v) {
    double squares = 0;
    for (int i = 0; i < size; i++) {
      v[i] = (v[i] - Vectors.dot(lower[i], v, i)) / lower[i][i];
      squares += v[i] * v[i];
    }
    return squares;
  }

  /** v ← M⁻¹·v. */
  void solve(double[] v) {
    forward(v);
    for (int i = size - 1; i >= 0; i--) {
      v[i] /= lower[i][i];
      Vectors.add(v, -v[i], lower[i], i);
    }
  }
}
