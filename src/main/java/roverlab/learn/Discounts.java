package roverlab.learn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Shape;
import roverlab.core.Text;

/** What the learners with a discount γ have in common. */
final class Discounts {
  private Discounts() {}

  /** A discount of {@code gamma} a step, as {@link LearnerSettings#discount} gives it. */
  static double of(double gamma, double stepSeconds, Shape shape) {
    return shape.driving() == null
        ? gamma
        : StrictMath.pow(gamma, 1 / shape.stepSeconds(stepSeconds));
  }

  /** The γ that was set, or else the usual one wherever looking ahead does no harm. */
  static double orDefault(@Nullable Double gamma, double usual, Shape shape) {
    return Objects.requireNonNullElse(gamma, paysToLinger(shape) ? 0 : usual);
  }

  static @Nullable Text caution(Shape shape, double gamma) {
    return gamma > 0 && paysToLinger(shape)
        ? Text.of(
            "Every step of this task earns a positive reward and the goal ends it, so looking ahead can teach the learner not to finish. Set gamma to 0, or give reward only at the goal.")
        : null;
  }

  /** Whether the aim is to finish soon, while every step until then is paid for. */
  private static boolean paysToLinger(Shape shape) {
    return shape.objective() == Shape.Objective.ACTIONS && !shape.delayedReward();
  }
}
