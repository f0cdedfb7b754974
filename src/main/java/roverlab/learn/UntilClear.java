package roverlab.learn;

import roverlab.core.Hold;
import roverlab.core.Readings;

/** Holds an action until the beams have been clear for a while, or the robot touches something. */
final class UntilClear implements Hold {
  private double clearSeconds;
  private double minSeconds;
  private double maxSeconds;
  private double clearSince;

  /** Readies it for one action. */
  UntilClear begin(double clearSeconds, double minSeconds, double maxSeconds) {
    this.clearSeconds = clearSeconds;
    this.minSeconds = minSeconds;
    this.maxSeconds = maxSeconds;
    clearSince = Double.POSITIVE_INFINITY;
    return this;
  }

  @Override
  public double remaining(double elapsed, Readings now, boolean contact) {
    boolean clear = Avoidance.observation(now) == Avoidance.SEES_NOTHING;
    clearSince = clear ? Math.min(clearSince, elapsed) : Double.POSITIVE_INFINITY;
    double end = contact ? 0 : Math.min(maxSeconds, clearSince + clearSeconds);
    return Math.max(minSeconds, end) - elapsed;
  }

  @Override
  public boolean watchesSensors() {
    return true;
  }
}
