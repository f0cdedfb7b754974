package roverlab.core;

/**
 * Limits reversing for a robot that cannot feel a wall behind it. Backing uses the allowance up and
 * driving forward earns it back, second for second; with none left, backing stands still.
 */
public final class ReverseCap {
  /** The {@link Motion#event} of an action that the cap cut short. */
  public static final String EVENT = "reverse-capped";

  private final double capSeconds;
  private double leftSeconds;

  /** Infinity means no cap. */
  public ReverseCap(double capSeconds) {
    this.capSeconds = capSeconds;
    this.leftSeconds = capSeconds;
  }

  /** Seconds of backing still allowed. */
  public double left() {
    return leftSeconds;
  }

  /** Accounts for what the wheels did. */
  public void spend(Drive drive, double seconds) {
    if (drive == Drive.BACK) {
      leftSeconds = Math.max(0, leftSeconds - seconds);
    } else if (drive == Drive.FORWARD) {
      leftSeconds = Math.min(capSeconds, leftSeconds + seconds);
    }
  }

  public void refill() {
    leftSeconds = capSeconds;
  }
}
