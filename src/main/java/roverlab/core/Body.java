package roverlab.core;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A two-wheeled robot, real or simulated. Time reaches the loop only through it. Any method may
 * throw {@link RunEnded}.
 */
public interface Body {
  /** Robot seconds since the run began. */
  double now();

  /** What reads this channel from now on. Ask once, before driving. */
  DoubleSupplier sensor(Channel channel);

  /**
   * Turns the wheels at these speeds for at most so long, and adds what happened to {@code motion}.
   *
   * @param untilChange return early when the left or right beam changes or contact begins
   */
  void drive(Wheels wheels, double seconds, boolean untilChange, Motion motion);

  /** Stands still until the robot is back at its start: a person's job on a real one. */
  void awaitPlacement();

  /**
   * Restores the allowance of a body that has a {@link ReverseCap}. Only for a task that has just
   * measured that backing moved the robot, so that it cannot be pushing on anything.
   */
  default void allowReversing() {}

  /**
   * Stands still until the next {@link #drive}, however long the decision takes. Robot time and
   * every limit go on. Without this, a real robot takes a slow learner for a hung one.
   */
  default void rest() {}

  double metresPerSecond();

  double radiansPerSecond();

  @Nullable Pose pose();
}
