package roverlab.robot.wiring;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/** The usual directions for a sensor, which a wiring file may name in place of an angle. */
public enum Place {
  LEFT(30),
  RIGHT(-30),
  FRONT(0),
  SIDE(90),
  REAR(180);

  private final double degrees;

  Place(double degrees) {
    this.degrees = degrees;
  }

  /** From straight ahead, left positive. */
  public double degrees() {
    return degrees;
  }

  public static @Nullable Place of(double degrees) {
    return Arrays.stream(values())
        .filter(place -> between(place.degrees, degrees) == 0)
        .findFirst()
        .orElse(null);
  }

  /** How many degrees apart two directions are, from 0 to 180. */
  static double between(double first, double second) {
    return Math.abs(Math.IEEEremainder(first - second, 360));
  }

  /** Any direction, in words. */
  static Text label(double degrees) {
    double left = Math.IEEEremainder(degrees, 360);
    return switch (of(degrees)) {
      case LEFT -> Text.of("front left");
      case RIGHT -> Text.of("front right");
      case FRONT -> Text.of("front");
      case SIDE -> Text.of("left side");
      case REAR -> Text.of("rear");
      case null -> left > 0 ? Text.of("{0}° left", left) : Text.of("{0}° right", -left);
    };
  }
}
