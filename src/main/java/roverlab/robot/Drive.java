package roverlab.robot;

import roverlab.core.Wheels;

/** The ways to drive by hand. For each motor, 1 is forward, −1 reversed and 0 off. */
public enum Drive {
  FORWARD(1, 1),
  BACK(-1, -1),
  LEFT(-1, 1),
  RIGHT(1, -1),
  STOP(0, 0);

  public final int left;
  public final int right;

  Drive(int left, int right) {
    this.left = left;
    this.right = right;
  }

  public Wheels wheels() {
    return new Wheels(left, right);
  }
}
