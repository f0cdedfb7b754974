package roverlab.sim;

import roverlab.core.Rng;

/**
 * How fast the wheels really turn, period by period, after slip and battery sag. Rates are per
 * microsecond. Periods are drawn in blocks, which keeps the hashing off each step's critical path.
 */
final class WheelSpeeds {
  static final long PERIOD = 500_000;
  private static final int BLOCK = 64;

  private final long key;
  private final double fullSpeed;
  private final double slipPerUnit;
  private final double sagPerPeriod;
  private final double leastCharge;
  private final double perTrack;
  private final double[] means = new double[BLOCK];
  private final double[] drifts = new double[BLOCK];
  private long firstPeriod = -BLOCK;
  private long endsAt;
  private double mean;
  private double drift;

  /** The battery has sagged in full after {@code runMicros}. */
  WheelSpeeds(Chassis chassis, long key, double runMicros) {
    this.key = key;
    fullSpeed = chassis.speed() / SimulatedRover.SECOND;
    slipPerUnit = chassis.slip() * 0x1p-31;
    sagPerPeriod = chassis.batterySag() * PERIOD / runMicros;
    leastCharge = 1 - chassis.batterySag();
    perTrack = 1 / chassis.track();
  }

  /** Takes up the speeds that hold at this time, which never goes back; says when they end. */
  long takeUp(long now) {
    if (now >= endsAt) {
      long period = now / PERIOD;
      if (period >= firstPeriod + BLOCK) {
        drawFrom(period);
      }
      mean = means[(int) (period - firstPeriod)];
      drift = drifts[(int) (period - firstPeriod)];
      endsAt = (period + 1) * PERIOD;
    }
    return endsAt;
  }

  /** The mean of the two wheels' speeds. */
  double metres() {
    return mean;
  }

  /** The anticlockwise turn while both wheels go forward. */
  double drift() {
    return drift;
  }

  /** The turn while they oppose each other. */
  double spin() {
    return 2 * perTrack * mean;
  }

  private void drawFrom(long first) {
    firstPeriod = first;
    for (int i = 0; i < BLOCK; i++) {
      long bits = Rng.hash(key, first + i);
      double left = (int) bits * slipPerUnit;
      double right = (int) (bits >> 32) * slipPerUnit;
      double charge = 1 - sagPerPeriod * (first + i);
      double speed = fullSpeed * (charge >= leastCharge ? charge : leastCharge);
      means[i] = speed * (1 + (left + right) / 2);
      drifts[i] = speed * (right - left) * perTrack;
    }
  }
}
