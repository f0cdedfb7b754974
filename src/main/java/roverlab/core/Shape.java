package roverlab.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a learner, a chart or a stored record needs to know of a task.
 *
 * @param delayedReward whether reward comes only at the goal, so that a learner must look ahead
 * @param goal the answer, where the task has one: only the scripted baseline may read it
 */
public record Shape(
    List<Sensor> sensors,
    List<String> actions,
    Axis axis,
    boolean delayedReward,
    @Nullable Goal goal) {
  /** The level to bring one sensor to, and the actions that lower and raise it by one. */
  public record Goal(int sensor, int level, int loweringAction, int raisingAction) {}

  /** What one point of the learning curve covers. */
  public enum Axis {
    /** The curve is score per minute; more is better. */
    MINUTE,
    /** The curve is actions per episode; fewer is better. */
    EPISODE
  }

  public Shape(List<Sensor> sensors, List<String> actions, Axis axis, boolean delayedReward) {
    this(sensors, actions, axis, delayedReward, null);
  }

  public Readings newReadings() {
    return new Readings(sensors.size());
  }
}
