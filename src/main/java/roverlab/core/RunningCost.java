package roverlab.core;

/**
 * How a learner wants to be charged a cost that runs with time, such as c for each second of a
 * reversed motor, over an action of τ seconds. A task with no such cost ignores it.
 */
public enum RunningCost {
  /** As for half a second, however long the action was. */
  PER_STEP,
  /** c/τ in the reward. */
  OVER_DURATION,
  /** c/τ as a reward rate. */
  AS_RATE,
  /** c·τ in the reward. */
  PER_SECOND
}
