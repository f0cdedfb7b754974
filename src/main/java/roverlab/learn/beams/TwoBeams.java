package roverlab.learn.beams;

import roverlab.core.Readings;
import roverlab.core.Shape;
import roverlab.core.Wheels;

/** A robot with two beams and two full-speed motors: four observations and four actions. */
public final class TwoBeams {
  public static final int FORWARD = 0;
  public static final int BACK = 1;
  public static final int LEFT = 2;
  public static final int RIGHT = 3;
  public static final int ACTIONS = 4;

  // An observation is the sum of the sides that see something.
  public static final int SEES_NOTHING = 0;
  public static final int SEES_LEFT = 1;
  public static final int SEES_RIGHT = 2;
  public static final int OBSERVATIONS = 4;

  private TwoBeams() {}

  public static boolean fits(Shape shape) {
    return shape.learnerTimesActions() && hasItsSensorsAndActions(shape);
  }

  public static boolean hasItsSensorsAndActions(Shape shape) {
    return shape.wheels().equals(Wheels.FULL_SPEED)
        && shape.sensors().size() == 2
        && shape.sensors().stream().allMatch(sensor -> sensor.levels() == 2);
  }

  public static int observation(Readings readings) {
    return readings.levels[0] * SEES_LEFT + readings.levels[1] * SEES_RIGHT;
  }
}
