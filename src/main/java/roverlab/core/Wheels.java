package roverlab.core;

import java.util.List;

/** The speeds of the two wheels, from −1 (full reverse) to 1 (full ahead). */
public record Wheels(double left, double right) {
  public static final Wheels FORWARD = new Wheels(1, 1);
  public static final Wheels BACK = new Wheels(-1, -1);
  public static final Wheels SPIN_LEFT = new Wheels(-1, 1);
  public static final Wheels SPIN_RIGHT = new Wheels(1, -1);
  public static final Wheels STOP = new Wheels(0, 0);

  /** All that two motors can do at full speed. */
  public static final List<Wheels> FULL_SPEED = List.of(FORWARD, BACK, SPIN_LEFT, SPIN_RIGHT);

  public Wheels {
    if (!(Math.abs(left) <= 1 && Math.abs(right) <= 1)) {
      throw Refusal.badInput(
          Text.of("Wheel speeds must be from −1 to 1, not {0} and {1}.", left, right));
    }
    // −0 becomes 0, so that equal speeds are equal records.
    left += 0.0;
    right += 0.0;
  }

  /** The speed along the heading, as a share of full speed. */
  public double ahead() {
    return (left + right) / 2;
  }

  /** The rate of turning left, as a share of a full-speed spin. */
  public double turn() {
    return (right - left) / 2;
  }

  public boolean turnsOnTheSpot() {
    return left == -right && left != 0;
  }

  public int reversedMotors() {
    return (left < 0 ? 1 : 0) + (right < 0 ? 1 : 0);
  }
}
