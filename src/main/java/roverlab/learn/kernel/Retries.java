package roverlab.learn.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Gives other actions a second chance while things go well. Without it, driving into a wall on the
 * first try could rule out driving ahead for good. It retries the action that it is least sure of
 * here, and pays for that from an allowance, so retries are rare where they cost much.
 */
final class Retries {
  private static final int NONE = -1;

  /** The allowance, in spreads of the reward, is this times ln(1 + steps / FIRST_STEPS). */
  private static final double ALLOWANCE = 2.8;

  private static final double FIRST_STEPS = 100;

  /** A retry is charged a fee and the reward that it lost, within limits. */
  private static final double FEE = 0.5;

  private static final double LEAST_CHARGE = 0.15;
  private static final double MOST_CHARGE = 3;

  private final Rewards rewards;
  private double credit;
  private int retried = NONE;

  Retries(Rewards rewards) {
    this.rewards = rewards;
  }

  /** The action to take: {@code best}, unless a retry is due. */
  int choose(int best, double[] doubts, @Nullable Visit before) {
    credit += ALLOWANCE / (FIRST_STEPS + rewards.count);
    if (retried != NONE) {
      double lost = before == null ? MOST_CHARGE : rewards.lack(before.reward);
      credit -= Math.clamp(FEE + lost, LEAST_CHARGE, MOST_CHARGE);
      retried = NONE;
    } else if (credit > 1 && before != null && rewards.lack(before.reward) <= 0) {
      for (int action = 0; action < doubts.length; action++) {
        if (action != best && (retried == NONE || doubts[action] > doubts[retried])) {
          retried = action;
        }
      }
    }
    return retried == NONE ? best : retried;
  }
}
