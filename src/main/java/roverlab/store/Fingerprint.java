package roverlab.store;

import java.util.HexFormat;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Step;

/**
 * A hash of all that a learner saw. It lets replay notice a change too small to alter an action.
 */
public final class Fingerprint {
  private long hash;

  public void add(Step step) {
    add(step.sensors);
    add(step.outcome.seconds);
    add(step.outcome.reward);
    add(step.outcome.rewardRate);
    add(step.outcome.contact ? 1 : 0);
    if (step.outcome.wheels != null) {
      add(step.outcome.wheels.left());
      add(step.outcome.wheels.right());
    }
    if (step.next != null) {
      add(step.next);
    }
  }

  private void add(Readings readings) {
    for (int sensor = 0; sensor < readings.raw.length; sensor++) {
      add(readings.raw[sensor]);
      add(readings.levels[sensor]);
    }
  }

  /** Hashes a value as it reads back: −0 as 0, and an infinity as NaN. */
  private void add(double value) {
    hash =
        Rng.hash(hash, Double.doubleToLongBits(Double.isFinite(value) ? value + 0.0 : Double.NaN));
  }

  public String hex() {
    return HexFormat.of().toHexDigits(hash);
  }
}
