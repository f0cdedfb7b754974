package roverlab.core;

import org.jspecify.annotations.Nullable;

/** One decision and what came of it, as recorded. Nothing in it is changed afterwards. */
public final class Step {
  /** Counts from 1. */
  public final long n;

  /** Counts from 1. */
  public final int episode;

  /** The readings that the action was chosen on. */
  public final Readings sensors;

  public final int action;
  public final Outcome outcome;

  /** The readings that ended an episode; otherwise those of the next step follow on. */
  public final @Nullable Readings next;

  public final double[] importance;
  public final int[] states;

  /** At the step's end. */
  public final @Nullable Pose pose;

  public Step(
      long n,
      int episode,
      Readings sensors,
      int action,
      Outcome outcome,
      @Nullable Readings next,
      double[] importance,
      int[] states,
      @Nullable Pose pose) {
    this.n = n;
    this.episode = episode;
    this.sensors = sensors;
    this.action = action;
    this.outcome = outcome;
    this.next = next;
    this.importance = importance;
    this.states = states;
    this.pose = pose;
  }
}
