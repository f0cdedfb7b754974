package roverlab.task;

import org.jspecify.annotations.Nullable;
import roverlab.core.Outcome;
import roverlab.core.Pose;

/** What reach-the-wall moves on. A cell is named by its distances from walls A and B, 0 to 10. */
interface Floor {
  /** Brings the robot to where an episode starts. */
  void start(int a, int b);

  /**
   * Goes to this cell, the present one or a neighbour, and fills in the time and motion it took.
   */
  void moveTo(int a, int b, Outcome outcome);

  int distanceA();

  int distanceB();

  @Nullable Pose pose();
}
