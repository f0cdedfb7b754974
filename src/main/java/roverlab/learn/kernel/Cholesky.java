package roverlab.learn.kernel;

/**
 * A positive definite matrix M, kept as the upper triangle U with M = Uᵀ·U. Most loops then run
 * along a row with no sum to wait for, so the compiler does several entries at once.
 */
final class Cholesky {
  private static final double LEAST_PIVOT = 1e-6;

  private final double[][] upper;
  private final double[] rest;
  private int size;

  Cholesky(int mostRows) {
    upper = new double[mostRows][mostRows];
    rest = new double[mostRows];
  }

  void clear() {
    size = 0;
  }

  /** Gives M one more row and column, which ends with the diagonal's entry. */
  void grow(double[] column) {
    System.arraycopy(column, 0, rest, 0, size);
    upper[size][size] = Math.sqrt(Math.max(LEAST_PIVOT, column[size] - forward(rest)));
    for (int i = 0; i < size; i++) {
      upper[i][size] = rest[i];
    }
    size++;
  }

  /** M ← M + v·vᵀ, by Givens rotations. */
  void addOuter(double[] v) {
    System.arraycopy(v, 0, rest, 0, size);
    for (int i = 0; i < size; i++) {
      double[] row = upper[i];
      double pivot = Math.sqrt(row[i] * row[i] + rest[i] * rest[i]);
      double cosine = row[i] / pivot;
      double sine = rest[i] / pivot;
      for (int j = i; j < size; j++) {
        double entry = row[j];
        row[j] = cosine * entry + sine * rest[j];
        rest[j] = cosine * rest[j] - sine * entry;
      }
    }
  }

  /** v ← U⁻ᵀ·v, and returns vᵀ·M⁻¹·v. */
  double forward(double[] v) {
    double squares = 0;
    for (int i = 0; i < size; i++) {
      double[] row = upper[i];
      double solved = v[i] / row[i];
      v[i] = solved;
      squares += solved * solved;
      for (int j = i + 1; j < size; j++) {
        v[j] -= solved * row[j];
      }
    }
    return squares;
  }

  /** v ← M⁻¹·v. */
  void solve(double[] v) {
    forward(v);
    for (int i = size - 1; i >= 0; i--) {
      v[i] = (v[i] - Vectors.dot(upper[i], v, i + 1, size)) / upper[i][i];
    }
  }
}
