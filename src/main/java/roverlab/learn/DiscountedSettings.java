package roverlab.learn;

import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Shape;
import roverlab.core.Text;

/** Of a learner whose values look ahead, by a γ that may be left to the task. */
interface DiscountedSettings extends LearnerSettings {
  /** The γ that it uses on this task. */
  double gamma(Shape shape);

  default double stepSeconds() {
    return ActionLength.USUAL.seconds();
  }

  @Override
  default double discount(Shape shape) {
    return Discounts.of(gamma(shape), stepSeconds(), shape);
  }

  @Override
  default @Nullable Text caution(Shape shape) {
    return Discounts.caution(shape, gamma(shape));
  }
}
