package roverlab.learn.kernel;

import org.jspecify.annotations.Nullable;
import roverlab.core.Rng;

/** Picks actions while learning. It is bolder the further rewards fall short of the best seen. */
final class Exploration {
  /** The prior mean's lead over the mean target, in spreads of the reward. */
  private static final double OPTIMISM = 7;

  /** The bonus for doubt, in spreads of the reward and in errors of the fit. */
  private static final double SPREAD_BONUS = 0.5;

  private static final double ERROR_BONUS = 0.3;

  /** Steps without news or a good reward before it starts to wander. */
  private static final double PATIENCE = 30;

  private static final double WANDER_CHANCE = 0.25;
  private static final double LONGEST_WANDER = 20;

  private final Rewards rewards;
  private final int sensors;
  private final Rng rng;
  private final double[] values;
  private final double[] features = new double[Regression.MOST_CENTRES];
  private long blankSteps;
  private int stepsToHold;

  Exploration(Rewards rewards, int sensors, int actions, Rng rng) {
    this.rewards = rewards;
    this.sensors = sensors;
    this.rng = rng;
    values = new double[actions];
  }

  double optimism() {
    return OPTIMISM * rewards.shortfall() * rewards.spread;
  }

  /** The action for a visit, given the one before it in the same episode. */
  int choose(Regression fit, Visit visit, @Nullable Visit before, double error) {
    if (before == null || rewards.isGood(before.reward) || readingsChanged(fit, visit, before)) {
      blankSteps = 0;
      stepsToHold = 0;
    } else if (stepsToHold > 0 && !rewards.isBad(before.reward)) {
      stepsToHold--;
      return before.action;
    } else if (++blankSteps > PATIENCE && rng.nextDouble() < WANDER_CHANCE) {
      // Where every place reads the same, as off a line, doubt is no guide. Held actions go far.
      stepsToHold = (int) StrictMath.pow(LONGEST_WANDER, rng.nextDouble());
      return rng.nextInt(values.length);
    } else {
      stepsToHold = 0;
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

  private boolean readingsChanged(Regression fit, Visit now, Visit before) {
    for (int sensor = 0; sensor < sensors; sensor++) {
      if (fit.kernel.weights[sensor] > 0 && now.inputs[sensor] != before.inputs[sensor]) {
        return true;
      }
    }
    return false;
  }
}
