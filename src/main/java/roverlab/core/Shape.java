package roverlab.core;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A task's description of itself: all that a learner, a chart or a stored record needs to know.
 *
 * @param delayedReward whether reward comes only at the goal, so that a learner must look ahead
 * @param goal the answer, where the task has one: only the scripted baseline may read it
 * @param measures what is worth showing beside the objective
 * @param driving null unless the actions are wheel speeds
 */
public record Shape(
    List<Sensor> sensors,
    List<String> actions,
    Axis axis,
    boolean delayedReward,
    @Nullable Goal goal,
    Objective objective,
    List<Measure> measures,
    Labels labels,
    @Nullable Driving driving) {

  /** The level to bring one sensor to, and the actions that lower and raise it by one. */
  public record Goal(int sensor, int level, int loweringAction, int raisingAction) {}

  /** What one point of the learning curve covers. */
  public enum Axis {
    MINUTE,
    EPISODE
  }

  /** What the learning curve counts, and runs are judged by. */
  public enum Objective {
    SCORE,
    ACTIONS;

    public boolean moreIsBetter() {
      return this == SCORE;
    }
  }

  /** Something that is summed over a run. */
  public enum Measure {
    CONTACTS,
    METRES,
    /** The share of the time spent turning on the spot. */
    TURNING
  }

  /** The English words for names, which pages translate. A name with none is shown as it is. */
  public record Labels(Map<String, String> sensors, Map<String, String> actions) {
    public static final Labels NONE = new Labels(Map.of(), Map.of());

    public Labels {
      // Sorted, so that equal tasks are stored as equal bytes.
      sensors = new TreeMap<>(sensors);
      actions = new TreeMap<>(actions);
    }

    public Text sensor(String name) {
      return text(sensors, name);
    }

    public Text action(String name) {
      return text(actions, name);
    }

    private static Text text(Map<String, String> words, String name) {
      return new Text(words.getOrDefault(name, name), !words.containsKey(name), List.of());
    }
  }

  /**
   * How actions move the wheels.
   *
   * @param wheels each action's speeds; empty if the learner gives any two speeds with each action
   * @param stepSeconds the length of every action; null if the learner decides
   */
  public record Driving(List<Wheels> wheels, @Nullable Double stepSeconds) {}

  /** A task that says no more than it must: score per minute, or actions per episode. */
  public Shape(List<Sensor> sensors, List<String> actions, Axis axis, boolean delayedReward) {
    this(
        sensors,
        actions,
        axis,
        delayedReward,
        null,
        axis == Axis.MINUTE ? Objective.SCORE : Objective.ACTIONS,
        List.of(),
        Labels.NONE,
        null);
  }

  /** Whether there is one action, whose speeds are those of {@link Learner#wheels}. */
  public boolean continuous() {
    return driving != null && driving.wheels().isEmpty();
  }

  /** Each action's wheel speeds; empty if the actions have none of their own. */
  public List<Wheels> wheels() {
    return driving == null ? List.of() : driving.wheels();
  }

  /** Whether an action lasts as long as the learner's {@link ActionLength} says. */
  public boolean learnerTimesActions() {
    return driving != null && driving.stepSeconds() == null;
  }

  /** How long an action lasts for a learner that asks for so many seconds. */
  public double stepSeconds(double asked) {
    return driving == null ? asked : Objects.requireNonNullElse(driving.stepSeconds(), asked);
  }

  public Readings newReadings() {
    return new Readings(sensors.size());
  }
}
