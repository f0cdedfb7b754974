package roverlab.learn.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Says when to leave a steady reward. It may be a rut, such as spinning where nothing is lost, or
 * the best that there is. Nothing tells them apart, so each outing in vain makes the next wait
 * longer.
 */
final class Outings {
  /** Rewards are steady while they stay within this many spreads of each other. */
  private static final double STEADY = 0.25;

  private static final double FIRST_PATIENCE = 50;
  private static final double MOST_PATIENCE = 800;

  /** An outing ends after so many steps, or once it has lost so many spreads. */
  private static final double OUTING_STEPS = 35;

  private static final double OUTING_LOSS = 10;

  private final Rewards rewards;
  private final int sensors;
  private double patience = FIRST_PATIENCE;
  private double steadyReward;
  private long steadySteps;
  private double stepsLeft;
  private double loss;

  Outings(Rewards rewards, int sensors) {
    this.rewards = rewards;
    this.sensors = sensors;
  }

  /** Whether it is on an outing, given each visit in turn. */
  boolean isOutAt(Visit now, @Nullable Visit before, Kernel kernel) {
    if (before == null) {
      steadySteps = 0;
      // The end of an episode is somewhere new, unless it was a costly crash.
      end(stepsLeft > 0 && rewards.last >= steadyReward - rewards.spread);
      return false;
    }
    boolean changed = false;
    boolean flipped = false;
    for (int sensor = 0; sensor < sensors; sensor++) {
      double change = kernel.weights[sensor] > 0 ? now.inputs[sensor] - before.inputs[sensor] : 0;
      changed |= change != 0;
      flipped |= Math.abs(change) == 1;
    }
    double gain = before.reward - steadyReward;
    // A two-level sensor that flips may be a wall coming or a line going, so the outing ends.
    if (stepsLeft > 0 && (flipped || gain > rewards.spread)) {
      end(gain > rewards.spread);
    } else if (stepsLeft > 0) {
      loss += Math.min(-gain, rewards.spread);
      // It goes on for longer while it sees nothing.
      stepsLeft = loss > OUTING_LOSS * rewards.spread ? 0 : stepsLeft - (changed ? 1 : 0.2);
    } else if (Math.abs(gain) > STEADY * rewards.spread) {
      steadyReward = before.reward;
      steadySteps = 0;
    } else if (++steadySteps > patience) {
      stepsLeft = OUTING_STEPS;
      loss = 0;
      steadySteps = 0;
      patience = Math.min(2 * patience, MOST_PATIENCE);
    }
    return stepsLeft > 0;
  }

  /** One that led somewhere shows that the rut was real, so the next need not wait longer. */
  private void end(boolean ledSomewhere) {
    stepsLeft = 0;
    patience = ledSomewhere ? FIRST_PATIENCE : patience;
  }
}
