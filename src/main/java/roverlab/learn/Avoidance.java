package roverlab.learn;

import roverlab.core.Readings;
import roverlab.core.Shape;

/** Wall avoidance as its own learners see it: four observations and four actions. */
final class Avoidance {
  static final int FORWARD = 0;
  static final int BACK = 1;
  static final int LEFT = 2;
  static final int RIGHT = 3;
  static final int ACTIONS = 4;

  // An observation is the sum of the sides that see something.
  static final int SEES_NOTHING = 0;
  static final int SEES_LEFT = 1;
  static final int SEES_RIGHT = 2;
  static final int OBSERVATIONS = 4;

  /** Bounds on any setting that is the length of an action. */
  static final double SHORTEST_SECONDS = 0.01;

  static final double LONGEST_SECONDS = 600;

  private Avoidance() {}

  static boolean is(Shape shape) {
    return shape.axis() == Shape.Axis.MINUTE;
  }

  static int observation(Readings readings) {
    return readings.levels[0] * SEES_LEFT + readings.levels[1] * SEES_RIGHT;
  }
}
