package roverlab.learn.kernel;

/** Sums over the first {@code n} entries. Their order is fixed, so every machine agrees. */
final class Vectors {
  private Vectors() {}

  static double dot(double[] a, double[] b, int n) {
    return dot(a, b, 0, n);
  }

  /** Four running sums, so that no addition waits for the one before. */
  static double dot(double[] a, double[] b, int from, int n) {
    double first = 0;
    double second = 0;
    double third = 0;
    double fourth = 0;
    int i = from;
    for (; i + 3 < n; i += 4) {
      first += a[i] * b[i];
      second += a[i + 1] * b[i + 1];
      third += a[i + 2] * b[i + 2];
      fourth += a[i + 3] * b[i + 3];
    }
    for (; i < n; i++) {
      first += a[i] * b[i];
    }
    return first + second + third + fourth;
  }

  static void add(double[] to, double times, double[] v, int n) {
    for (int i = 0; i < n; i++) {
      to[i] += times * v[i];
    }
  }

  static double mean(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum / values.length;
  }

  static int best(double[] values) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      best = values[i] > values[best] ? i : best;
    }
    return best;
  }
}
