package roverlab.learn.beams;

import roverlab.core.ActionLength;
import roverlab.core.Readings;

/** Holds an action until the beams have been clear for a while, or the robot touches something. */
public final class UntilClear implements ActionLength {
  private double clearSeconds;
  private double minSeconds;
  private double maxSeconds;
  private double clearSince;

  /** Readies it for one action. */
  public UntilClear begin(double clearSeconds, double minSeconds, double maxSeconds) {
    this.clearSeconds = clearSeconds;
    this.minSeconds = minSeconds;
    this.maxSeconds = maxSeconds;
    clearSince = Double.POSITIVE_INFINITY;
    return this;
  }

  @Override
  public double remaining(double elapsed, Readings now, boolean contact) {
    boolean clear = TwoBeams.observation(now) == TwoBeams.SEES_NOTHING;
    clearSince = clear ? Math.min(clearSince, elapsed) : Double.POSITIVE_INFINITY;
    double end = contact ? 0 : Math.min(maxSeconds, clearSince + clearSeconds);
    return Math.max(minSeconds, end) - elapsed;
  }

  @Override
  public boolean watchesSensors() {
    return true;
  }
}
