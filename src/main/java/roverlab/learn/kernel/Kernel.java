package roverlab.learn.kernel;

import java.util.Arrays;

/**
 * How alike two situations are. One part asks that they be alike in all inputs at once. The other
 * adds up their likeness in each input alone, which carries a lesson about one sensor everywhere.
 */
final class Kernel {
  /** Gives the joint part a point at distance 0, so that it can fit a sharp edge. */
  private static final double CUSP = 0.15;

  /** The weight of all single inputs together, beside 1 for the joint part. */
  private static final double SINGLES = 1.7;

  /** One input's likeness halves at a squared difference of 1 over this. */
  private static final double SHARPNESS = 14;

  /** Each input's weight in the squared distance. */
  final double[] weights;

  private final double toShare;

  Kernel(double[] weights) {
    this.weights = weights;
    double sum = 0;
    for (double weight : weights) {
      sum += weight;
    }
    toShare = sum > 0 ? SINGLES / sum : 0;
  }

  /** The likeness of one situation to many others, summed input by input. */
  static final class Sums {
    final double[] distances;
    final double[] singles;

    Sums(int most) {
      distances = new double[most];
      singles = new double[most];
    }

    void copyFrom(Sums other, int count) {
      System.arraycopy(other.distances, 0, distances, 0, count);
      System.arraycopy(other.singles, 0, singles, 0, count);
    }

    double likeness(int other) {
      double squared = Math.abs(distances[other]);
      return 1 / (1 + squared + CUSP * Math.sqrt(squared)) + singles[other];
    }

    void likenesses(double[] into, int count) {
      for (int other = 0; other < count; other++) {
        into[other] = likeness(other);
      }
    }
  }

  /** The squared distance between two situations in their first {@code count} inputs. */
  double distance(double[] one, double[] other, int count) {
    double sum = 0;
    for (int input = 0; input < count; input++) {
      sum += weights[input] * Inputs.gap(one[input], other[input]);
    }
    return sum;
  }

  /** Compares a situation with the first {@code count} others, which are listed by input. */
  void compare(double[] inputs, double[][] others, int count, Sums into) {
    Arrays.fill(into.distances, 0, count, 0);
    Arrays.fill(into.singles, 0, count, 0);
    for (int input = 0; input < weights.length; input++) {
      if (weights[input] > 0) {
        add(weights[input], inputs[input], others[input], count, into);
      }
    }
  }

  /** Adds one input's part, or with its weight negated takes it out again. */
  void add(double weight, double value, double[] others, int count, Sums to) {
    double share = weight * toShare;
    double[] distances = to.distances;
    double[] singles = to.singles;
    for (int other = 0; other < count; other++) {
      double gap = Inputs.gap(value, others[other]);
      distances[other] += weight * gap;
      singles[other] += share / (1 + SHARPNESS * gap);
    }
  }
}
