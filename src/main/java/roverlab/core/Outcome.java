package roverlab.core;

import org.jspecify.annotations.Nullable;

/**
 * What came of one action. The loop clears and reuses it.
 *
 * <p>A learner may read only the first five fields, which are stored exactly; the rest are for
 * people and are stored rounded.
 */
public final class Outcome {
  /** Reaching the goal is not the same as running out of actions: only the goal has no future. */
  public enum Ending {
    NONE,
    /** Terminated. */
    GOAL,
    /** Truncated. */
    CUT
  }

  public double seconds;
  public double reward;

  /** Reward per second over the action, on top of {@link #reward}: the SMDP's ρ. */
  public double rewardRate;

  public boolean contact;
  public Ending ending = Ending.NONE;

  /** Robot time at the step's end, pauses included. */
  public double endsAt;

  /** The action that the wheels made, which a fault can set apart from the one chosen. */
  public int performed;

  /** The speeds that the learner gave, where actions are continuous. They are stored exactly. */
  public @Nullable Wheels wheels;

  /** The same for every learner, unlike the reward. */
  public double score;

  public int contacts;

  /** The distance that the task counts as progress. */
  public double metres;

  /** How long after its due time a real robot got the decision. */
  public double lateSeconds;

  /** One word for something that the body did by itself, such as backing out of a stall. */
  public @Nullable String event;

  public double totalReward() {
    return reward + rewardRate * seconds;
  }

  /** Takes over all that the body said of the action. */
  public void describe(Motion motion) {
    seconds = motion.seconds;
    contact = motion.contact;
    contacts = motion.contacts;
    metres = motion.forwardMetres;
    lateSeconds = motion.lateSeconds;
    event = motion.event;
  }

  public void clear() {
    seconds = 0;
    reward = 0;
    rewardRate = 0;
    contact = false;
    ending = Ending.NONE;
    score = 0;
    contacts = 0;
    metres = 0;
    lateSeconds = 0;
    event = null;
  }

  public void copyFrom(Outcome other) {
    seconds = other.seconds;
    reward = other.reward;
    rewardRate = other.rewardRate;
    contact = other.contact;
    ending = other.ending;
    endsAt = other.endsAt;
    performed = other.performed;
    wheels = other.wheels;
    score = other.score;
    contacts = other.contacts;
    metres = other.metres;
    lateSeconds = other.lateSeconds;
    event = other.event;
  }

  public Outcome copy() {
    Outcome copy = new Outcome();
    copy.copyFrom(this);
    return copy;
  }
}
