package roverlab.robot;

import roverlab.core.Wheels;

/** What the two motors do: 1 forward, −1 reversed, 0 off. */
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

  /** The nearest to these speeds. */
  public static Drive of(Wheels wheels) {
    if (Math.abs(wheels.turn()) > Math.abs(wheels.ahead())) {
      return wheels.turn() > 0 ? LEFT : RIGHT;
    }
    return wheels.ahead() > 0 ? FORWARD : wheels.ahead() < 0 ? BACK : STOP;
  }

  public Wheels wheels() {
    return new Wheels(left, right);
  }
}
