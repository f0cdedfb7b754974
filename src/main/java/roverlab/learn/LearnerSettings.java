package roverlab.learn;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.settings.OneOf;

/** A learner's settings. Listing a record here puts it in the forms, plans and schema. */
@OneOf({
  AutoSettings.class,
  QLearningSettings.class,
  SarsaSettings.class,
  SgaSettings.class,
  SmdpSgaSettings.class,
  ImportanceSettings.class,
  WeightedAverageSettings.class,
  KernelQSettings.class,
  ReflexSearchSettings.class,
  CountAndPlanSettings.class,
  ScriptedSettings.class,
  RandomSettings.class,
  OutsideSettings.class
})
public interface LearnerSettings {
  /** Bounds on any setting that is the length of an action. */
  double SHORTEST_SECONDS = ActionLength.SHORTEST_SECONDS;

  double LONGEST_SECONDS = 600;

  /** What it needs of a task. A task that lacks any of it is refused, with that as the reason. */
  default List<Need> needs() {
    return List.of(Need.LISTED_ACTIONS);
  }

  /** Whether it can work on a task of this shape. */
  default boolean suits(Shape shape) {
    return needs().stream().allMatch(need -> need.isMetBy(shape));
  }

  /** Whether it only acts, for learners to be compared with. */
  default boolean isBaseline() {
    return false;
  }

  /**
   * What a later reward is worth against one now: one second later where actions are wheel speeds,
   * and otherwise one step later. NaN if it has no discount to set.
   */
  default double discount(Shape shape) {
    return Double.NaN;
  }

  /**
   * Makes the learner.
   *
   * @param exploring false when a policy is being evaluated: drop any deliberate exploration
   */
  Learner create(Shape shape, Rng rng, boolean exploring);

  /** About how many bytes it holds after so many steps; 0 if that is little, or not known. */
  default long bytesAfter(Shape shape, long steps) {
    return 0;
  }

  /** These settings with the defaults that depend on the task filled in. */
  default LearnerSettings resolved(Shape shape) {
    return this;
  }

  /** What someone who picks it for this task should know first. */
  default @Nullable Text caution(Shape shape) {
    return null;
  }
}
