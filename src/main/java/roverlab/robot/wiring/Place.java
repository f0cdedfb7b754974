package roverlab.robot.wiring;

import roverlab.core.Text;

/** Where on the robot a sensor looks or feels. */
public enum Place {
  /** Ahead, on the left. */
  LEFT,
  /** Ahead, on the right. */
  RIGHT,
  FRONT,
  /** Square to the left. */
  SIDE,
  REAR;

  /** From straight ahead, left positive. */
  public double degrees() {
    return switch (this) {
      case LEFT -> 30;
      case RIGHT -> -30;
      case FRONT -> 0;
      case SIDE -> 90;
      case REAR -> 180;
    };
  }

  public boolean ahead() {
    return this == LEFT || this == RIGHT || this == FRONT;
  }

  /** One sensor straight ahead stands for both the left and the right one. */
  public boolean covers(Place side) {
    return this == side || this == FRONT;
  }

  public Text label() {
    return switch (this) {
      case LEFT -> Text.of("front left");
      case RIGHT -> Text.of("front right");
      case FRONT -> Text.of("front");
      case SIDE -> Text.of("left side");
      case REAR -> Text.of("rear");
    };
  }
}
