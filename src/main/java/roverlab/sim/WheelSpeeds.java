package roverlab.sim;

import roverlab.core.Rng;

/**
 * How fast the wheels really turn, period by period, after slip and battery sag. Rates are per
 * microsecond. Each period is drawn one early, which keeps the hashing off each step's critical
 * path.
 */
final class WheelSpeeds {
  static final long PERIOD = 500_000;

  private final long stream;
  private final double fullSpeed;
  private final double slipPerUnit;
  private final double sagPerPeriod;
  private final double leastCharge;
  private final double perTrack;
  private long drawn;
  private double nextMean;
  private double nextDrift;
  private long endsAt;
  private double mean;
  private double drift;

  /** The battery has sagged in full after {@code runMicros}. */
  WheelSpeeds(Chassis chassis, long key, double runMicros) {
    this.stream = Rng.stream(key);
    fullSpeed = chassis.speed() / SimulatedRover.SECOND;
    slipPerUnit = chassis.slip() * 0x1p-31;
    sagPerPeriod = chassis.batterySag() * PERIOD / runMicros;
    leastCharge = 1 - chassis.batterySag();
    perTrack = 1 / chassis.track();
    draw(0);
  }

  /** Takes up the speeds that hold at this time, never past the last end; says when they end. */
  long takeUp(long now) {
    if (now >= endsAt) {
      mean = nextMean;
      drift = nextDrift;
      endsAt += PERIOD;
      draw(++drawn);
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

  private void draw(long period) {
    long bits = Rng.draw(stream, period);
    double left = (int) bits * slipPerUnit;
    double right = (int) (bits >> 32) * slipPerUnit;
    double charge = 1 - sagPerPeriod * period;
    double speed = fullSpeed * (charge >= leastCharge ? charge : leastCharge);
    nextMean = speed * (1 + (left + right) / 2);
    nextDrift = speed * (right - left) * perTrack;
  }
}
