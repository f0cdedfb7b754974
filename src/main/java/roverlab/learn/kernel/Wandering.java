package roverlab.learn.kernel;

import org.jspecify.annotations.Nullable;
import roverlab.core.Rng;

/**
 * Gets out of ruts, where doubt is no guide, by holding random actions: those go further than
 * single ones. Being lost off a line is one rut. Circling for a steady reward may be another.
 */
final class Wandering {
  static final int NONE = -1;

  /** It is lost after so many steps with no good reward and no change in any reading. */
  private static final double LOST_AFTER = 30;

  /** Rewards are steady while they stay within this many spreads of each other. */
  private static final double STEADY = 0.3;

  /** A steady reward may be the best that there is, so each outing from it waits longer. */
  private static final double FIRST_PATIENCE = 60;

  private static final double PATIENCE_GROWTH = 1.5;
  private static final double OUTING_STEPS = 50;
  private static final double HOLD_CHANCE = 0.25;
  private static final double LONGEST_HOLD = 20;

  private final Rewards rewards;
  private final Inputs inputs;
  private final int actions;
  private final Rng rng;
  private double patience = FIRST_PATIENCE;
  private double steadyReward;
  private long steadySteps;
  private long blankSteps;
  private double outingLeft;
  private int holdLeft;

  Wandering(Rewards rewards, Inputs inputs, int actions, Rng rng) {
    this.rewards = rewards;
    this.inputs = inputs;
    this.actions = actions;
    this.rng = rng;
  }

  /** The action to wander with, or {@link #NONE}. */
  int choose(Visit now, @Nullable Visit before, Kernel kernel) {
    if (before == null) {
      blankSteps = 0;
      steadySteps = 0;
      endOuting(outingLeft > 0);
      return NONE;
    }
    watch(now, before, kernel);
    if (blankSteps <= LOST_AFTER && outingLeft <= 0) {
      holdLeft = 0;
      return NONE;
    } else if (holdLeft > 0 && !rewards.isBad(before.reward)) {
      holdLeft--;
      return before.action;
    }
    boolean holds = rng.nextDouble() < HOLD_CHANCE;
    holdLeft = holds ? (int) StrictMath.pow(LONGEST_HOLD, rng.nextDouble()) : 0;
    return holds ? rng.nextInt(actions) : NONE;
  }

  /** One that led somewhere shows that the rut was real, so the next need not wait longer. */
  private void endOuting(boolean ledSomewhere) {
    outingLeft = 0;
    patience = ledSomewhere ? FIRST_PATIENCE : patience;
  }

  private void watch(Visit now, Visit before, Kernel kernel) {
    boolean changed = false;
    boolean flipped = false;
    for (int sensor = 0; sensor < inputs.sensors(); sensor++) {
      double change = kernel.weights[sensor] > 0 ? now.inputs[sensor] - before.inputs[sensor] : 0;
      changed |= change != 0;
      flipped |= Math.abs(change) == 1;
    }
    blankSteps = changed || rewards.isGood(before.reward) ? 0 : blankSteps + 1;
    double gain = before.reward - steadyReward;
    if (outingLeft > 0 && (flipped || gain > rewards.spread)) {
      endOuting(gain > rewards.spread);
    } else if (outingLeft > 0) {
      // It goes on for longer while it sees nothing.
      outingLeft -= changed ? 1 : 0.2;
    } else if (flipped || Math.abs(gain) > STEADY * rewards.spread) {
      steadyReward = before.reward;
      steadySteps = 0;
    } else if (++steadySteps > patience) {
      outingLeft = OUTING_STEPS;
      steadySteps = 0;
      patience *= PATIENCE_GROWTH;
    }
  }
}
