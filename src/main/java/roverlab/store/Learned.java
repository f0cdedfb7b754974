package roverlab.store;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Shape;

/**
 * What a learner ended a run with.
 *
 * @param sensors the readings after the last step; so is {@code levels}
 * @param fingerprint the steps' {@link Fingerprint}
 */
public record Learned(
    Policy policy,
    Map<String, Number> sensors,
    @Nullable Map<String, Integer> levels,
    String fingerprint) {

  public static Learned of(Shape shape, Policy policy, Readings last, Fingerprint fingerprint) {
    StepCodec codec = new StepCodec(shape);
    return new Learned(policy, codec.rawOf(last), codec.levelsOf(last), fingerprint.hex());
  }
}
