package roverlab.store;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Shape;

/**
 * What {@code policy.json} holds; apart from {@code run.json}, so that listing runs stays quick.
 *
 * @param start null if the learner began with nothing
 * @param end null until the run has ended in order
 */
public record Learned(@Nullable Policy start, @Nullable End end) {
  /** The final policy, the readings after the last step, and the steps' {@link Fingerprint}. */
  public record End(
      Policy policy,
      Map<String, Number> sensors,
      @Nullable Map<String, Integer> levels,
      String fingerprint) {
    public static End of(Shape shape, Policy policy, Readings last, Fingerprint fingerprint) {
      StepCodec codec = new StepCodec(shape);
      return new End(policy, codec.rawOf(last), codec.levelsOf(last), fingerprint.hex());
    }

    public Readings readings(Shape shape) throws IOException {
      return new StepCodec(shape).readings(sensors, levels);
    }
  }
}
