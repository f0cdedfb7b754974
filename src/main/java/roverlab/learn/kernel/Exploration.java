package roverlab.learn.kernel;

import org.jspecify.annotations.Nullable;
import roverlab.core.Rng;

/**
 * Picks actions while learning: the best by Q plus a bonus for doubt, which is greater the further
 * rewards fall short of the best seen, and far greater on {@link Outings}. Being {@link Stuck} and
 * {@link Retries} overrule that now and then.
 */
final class Exploration {
  /** The prior mean's lead over the mean target, in spreads of the reward. */
  private static final double OPTIMISM = 2.5;

  /** The bonus for doubt, in spreads of the reward and in errors of the fit. */
  private static final double SPREAD_BONUS = 0.6;

  private static final double ERROR_BONUS = 0.5;
  private static final double BONUS_GROWTH = 0.2;

  /** On an outing, an action with twice the least doubt gains so many spreads on the surest. */
  private static final double OUTING_BONUS = 4;

  private final Rewards rewards;
  private final Stuck stuck;
  private final Outings outings;
  private final Wandering wandering;
  private final Retries retries;
  private final Rng rng;
  private final double[] values;
  private final double[] doubts;
  private final double[] features = new double[Regression.MOST_CENTRES];

  Exploration(Rewards rewards, Inputs inputs, int actions, Rng rng) {
    this.rewards = rewards;
    stuck = new Stuck(rewards, inputs.sensors());
    outings = new Outings(rewards, inputs.sensors());
    wandering = new Wandering(rewards, actions, rng);
    retries = new Retries(rewards);
    doubts = new double[actions];
    this.rng = rng;
    values = new double[actions];
  }

  double optimism() {
    return OPTIMISM * rewards.shortfall() * rewards.spread;
  }

  /** The action for a visit, given the one before it in the same episode. */
  int choose(Regression fit, Visit visit, @Nullable Visit before, double error) {
    int aimless = wandering.choose(stuck.isAt(visit, before, fit.kernel), before);
    boolean out = outings.isOutAt(visit, before, fit.kernel);
    return aimless == Wandering.NONE
        ? retries.choose(mostPromising(fit, visit, error, out), doubts, before)
        : aimless;
  }

  /** With learning off it still frees itself: a fixed choice could push at a wall for ever. */
  int unlessStuck(int best, Visit visit, @Nullable Visit before, Kernel kernel) {
    int aimless = wandering.choose(stuck.isAt(visit, before, kernel), before);
    return aimless == Wandering.NONE ? best : aimless;
  }

  private int mostPromising(Regression fit, Visit visit, double error, boolean out) {
    fit.describe(visit.inputs, features);
    fit.values(features, values);
    double leastDoubt = Double.POSITIVE_INFINITY;
    for (int action = 0; action < values.length; action++) {
      doubts[action] = fit.doubt(features, action);
      leastDoubt = Math.min(leastDoubt, doubts[action]);
    }
    // As in UCB, the bonus grows with the log of the visits here, which the least doubt tells.
    double visits = 1 / (leastDoubt * leastDoubt + 1e-9);
    double bonus =
        rewards.shortfall()
            * (SPREAD_BONUS * rewards.spread + ERROR_BONUS * error)
            * (1 + BONUS_GROWTH * StrictMath.log1p(visits));
    bonus += out ? OUTING_BONUS * rewards.spread * Math.sqrt(visits) : 0;
    for (int action = 0; action < values.length; action++) {
      if (!fit.hasTried(action)) {
        values[action] = 1e200 * (1 + rng.nextDouble());
      } else if (rewards.allEqual()) {
        values[action] = doubts[action];
      } else {
        values[action] += bonus * doubts[action];
      }
    }
    return Vectors.best(values);
  }
}
