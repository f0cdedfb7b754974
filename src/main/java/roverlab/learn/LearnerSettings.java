package roverlab.learn;

import org.jspecify.annotations.Nullable;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.settings.OneOf;

/** A learner's settings. Listing a record here puts it in the forms, plans and schema. */
@OneOf({
  AutoSettings.class,
  QLearningSettings.class,
  SgaSettings.class,
  SmdpSgaSettings.class,
  ImportanceSettings.class,
  WeightedAverageSettings.class,
  ScriptedSettings.class,
  RandomSettings.class
})
public interface LearnerSettings {
  /** Whether it can work on a task of this shape. */
  boolean suits(Shape shape);

  /**
   * Makes the learner.
   *
   * @param exploring false when a policy is being evaluated: drop any deliberate exploration
   */
  Learner create(Shape shape, Rng rng, boolean exploring);

  /** These settings with the defaults that depend on the task filled in. */
  default LearnerSettings resolved(Shape shape) {
    return this;
  }

  /** What someone who picks it for this task should know first. */
  default @Nullable Text caution(Shape shape) {
    return null;
  }
}
