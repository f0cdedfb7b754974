package roverlab.core;

import org.jspecify.annotations.Nullable;

/**
 * What came of one action: the body's motion, and what the task made of it. The loop clears and
 * reuses it.
 *
 * <p>A learner may read only the seconds, contact, reward, reward rate and ending, which are stored
 * exactly; the rest are for people and are stored rounded.
 */
public final class Outcome extends Motion {
  /** Reaching the goal is not the same as running out of actions: only the goal has no future. */
  public enum Ending {
    NONE,
    /** Terminated. */
    GOAL,
    /** Truncated. */
    CUT
  }

  public double reward;

  /** Reward per second over the action, on top of {@link #reward}: the SMDP's ρ. */
  public double rewardRate;

  public Ending ending = Ending.NONE;

  /** Robot time at the step's end, pauses included. */
  public double endsAt;

  /** The action that the wheels made, which a fault can set apart from the one chosen. */
  public int performed;

  /** The speeds that the learner gave, where actions are continuous. They are stored exactly. */
  public @Nullable Wheels wheels;

  /** The same for every learner, unlike the reward. */
  public double score;

  /** The distance that the task counts as progress. */
  public double metres;

  /** How long a real robot's motors rested before this step, waiting for a script's action. */
  public double waitedSeconds;

  public double totalReward() {
    return reward + rewardRate * seconds;
  }

  @Override
  public void clear() {
    super.clear();
    reward = 0;
    rewardRate = 0;
    ending = Ending.NONE;
    score = 0;
    metres = 0;
  }

  public void copyFrom(Outcome other) {
    copyMotion(other);
    reward = other.reward;
    rewardRate = other.rewardRate;
    ending = other.ending;
    endsAt = other.endsAt;
    performed = other.performed;
    wheels = other.wheels;
    score = other.score;
    waitedSeconds = other.waitedSeconds;
    metres = other.metres;
  }

  public Outcome copy() {
    Outcome copy = new Outcome();
    copy.copyFrom(this);
    return copy;
  }
}
