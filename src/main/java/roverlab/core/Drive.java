package roverlab.core;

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

  public int reversedMotors() {
    return (left < 0 ? 1 : 0) + (right < 0 ? 1 : 0);
  }
}
