package roverlab.learn.kernel;

import org.jspecify.annotations.Nullable;
import roverlab.core.Rng;

/** Holds random actions while stuck, where doubt is no guide. They go further than single ones. */
final class Wandering {
  static final int NONE = -1;

  private static final double HOLD_CHANCE = 0.3;
  private static final double LONGEST_HOLD = 20;

  private final Rewards rewards;
  private final int actions;
  private final Rng rng;
  private int holdLeft;

  Wandering(Rewards rewards, int actions, Rng rng) {
    this.rewards = rewards;
    this.actions = actions;
    this.rng = rng;
  }

  /** The action to wander with, or {@link #NONE}. */
  int choose(boolean stuck, @Nullable Visit before) {
    if (before == null || !stuck) {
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
}
