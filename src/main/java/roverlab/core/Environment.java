package roverlab.core;

import org.jspecify.annotations.Nullable;

/** Where steps come from: a task on a simulated or real body, or a stored run. */
public interface Environment {
  /** Whether the run's minutes or episodes are used up. */
  boolean isOver();

  /** Sets up the first or next episode and reads the sensors. */
  void begin(Readings into);

  /**
   * Takes an action and fills in what came of it. {@code outcome} arrives cleared, but for the
   * wheel speeds of a continuous action.
   */
  void act(int action, ActionLength actionLength, Outcome outcome, Readings after);

  /** Null where the position is unknown, as on a real robot. */
  @Nullable Pose pose();
}
