package roverlab.learn.table;

import org.jspecify.annotations.Nullable;
import roverlab.core.Rng;

/** Any action with chance ε, and otherwise the best, with ties drawn at random. */
public final class EpsilonGreedy {
  /** Below this ε is 0: no draw is that small, and such numbers become slow to work with. */
  private static final double LEAST_EPSILON = 1e-30;

  private final double keptEachStep;
  private double epsilon;

  public EpsilonGreedy(double epsilon) {
    this(epsilon, null);
  }

  /** With a half-life, ε halves in so many steps of {@link #decay}. */
  public EpsilonGreedy(double epsilon, @Nullable Double halfLife) {
    this.epsilon = epsilon;
    keptEachStep = halfLife == null ? 1 : StrictMath.pow(0.5, 1 / halfLife);
  }

  public int choose(double[] values, Rng rng) {
    return rng.nextDouble() < epsilon ? rng.nextInt(values.length) : best(values, rng);
  }

  public int choose(ActionValues q, Rng rng) {
    if (rng.nextDouble() < epsilon) {
      return rng.nextInt(q.values.length);
    }
    return q.leader == ActionValues.TIED ? best(q.values, rng) : q.leader;
  }

  public void decay() {
    if (keptEachStep < 1) {
      epsilon = epsilon < LEAST_EPSILON ? 0 : epsilon * keptEachStep;
    }
  }

  private static int best(double[] values, Rng rng) {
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

  /** Each action's chance of being chosen. The two arrays may be the same. */
  public void chances(double[] values, double[] into) {
    double best = max(values);
    double share = (1 - epsilon) / count(values, best);
    for (int action = 0; action < values.length; action++) {
      into[action] = epsilon / values.length + (values[action] == best ? share : 0);
    }
  }

  public void chances(ActionValues q, double[] into) {
    chances(q.values, into);
  }

  public static double max(double[] values) {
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
