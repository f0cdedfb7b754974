package roverlab.core;

/**
 * Limits reversing for a robot that cannot feel a wall behind it. Backing uses the allowance up and
 * driving forward earns it back, second for second at full speed; with none left, backing stands
 * still.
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

  /** Accounts for driving at this share of full speed, negative when backing. */
  public void spend(double ahead, double seconds) {
    if (ahead < 0) {
      leftSeconds = Math.max(0, leftSeconds - seconds);
    } else {
      leftSeconds = Math.min(capSeconds, leftSeconds + ahead * seconds);
    }
  }

  public void refill() {
    leftSeconds = capSeconds;
  }
}
