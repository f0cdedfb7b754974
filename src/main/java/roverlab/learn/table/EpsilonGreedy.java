package roverlab.learn.table;

import roverlab.core.Rng;

/** Any action with chance ε, and otherwise the best, with ties drawn at random. */
public record EpsilonGreedy(double epsilon) {
  public int choose(double[] values, Rng rng) {
    return explores(rng) ? rng.nextInt(values.length) : best(values, rng);
  }

  public boolean explores(Rng rng) {
    return rng.nextDouble() < epsilon;
  }

  public static int best(double[] values, Rng rng) {
    double best = max(values);
    int ties = count(values, best);
    int skip = ties > 1 ? rng.nextInt(ties) : 0;
    for (int action = 0; action < values.length; action++) {
      if (values[action] == best && skip-- == 0) {
        return action;
      }
    }
    return 0;
  }

  /** Replaces each action's value with its chance of being chosen. */
  public void toChances(double[] values) {
    double best = max(values);
    double share = (1 - epsilon) / count(values, best);
    for (int action = 0; action < values.length; action++) {
      values[action] = epsilon / values.length + (values[action] == best ? share : 0);
    }
  }

  static double max(double[] values) {
    double best = values[0];
    for (double value : values) {
      best = value > best ? value : best;
    }
    return best;
  }

  private static int count(double[] values, double wanted) {
    int count = 0;
    for (double value : values) {
      count += value == wanted ? 1 : 0;
    }
    return count;
  }
}
