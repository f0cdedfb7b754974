package roverlab.core;

import java.util.List;

/**
 * All that a learner, a chart or a stored record needs to know of a task.
 *
 * @param delayedReward whether reward comes only at the goal, so that a learner must look ahead
 */
public record Shape(List<Sensor> sensors, List<String> actions, Axis axis, boolean delayedReward) {
  /** What one point of the learning curve covers. */
  public enum Axis {
    /** The curve is score per minute; more is better. */
    MINUTE,
    /** The curve is actions per episode; fewer is better. */
    EPISODE
  }

  public Readings newReadings() {
    return new Readings(sensors.size());
  }
}
