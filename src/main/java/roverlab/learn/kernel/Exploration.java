package roverlab.learn.kernel;

import org.jspecify.annotations.Nullable;
import roverlab.core.Rng;

/** Picks actions while learning. It is bolder the further rewards fall short of the best seen. */
final class Exploration {
  /** The prior mean's lead over the mean target, in spreads of the reward. */
  private static final double OPTIMISM = 9;

  /** The bonus for doubt, in spreads of the reward and in errors of the fit. */
  private static final double SPREAD_BONUS = 0.4;

  private static final double ERROR_BONUS = 0.6;

  private final Rewards rewards;
  private final Wandering wandering;
  private final Rng rng;
  private final double[] values;
  private final double[] features = new double[Regression.MOST_CENTRES];

  Exploration(Rewards rewards, Inputs inputs, int actions, Rng rng) {
    this.rewards = rewards;
    wandering = new Wandering(rewards, inputs, actions, rng);
    this.rng = rng;
    values = new double[actions];
  }

  double optimism() {
    return OPTIMISM * rewards.shortfall() * rewards.spread;
  }

  /** The action for a visit, given the one before it in the same episode. */
  int choose(Regression fit, Visit visit, @Nullable Visit before, double error) {
    int aimless = wandering.choose(visit, before, fit.kernel);
    if (aimless != Wandering.NONE) {
      return aimless;
    }
    fit.describe(visit.inputs, features);
    fit.values(features, values);
    double bonus = rewards.shortfall() * (SPREAD_BONUS * rewards.spread + ERROR_BONUS * error);
    for (int action = 0; action < values.length; action++) {
      if (!fit.hasTried(action)) {
        values[action] = 1e200 * (1 + rng.nextDouble());
      } else if (rewards.allEqual()) {
        values[action] = fit.doubt(features, action);
      } else {
        values[action] += bonus * fit.doubt(features, action);
      }
    }
    return Vectors.best(values);
  }
}
