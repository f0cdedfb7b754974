package roverlab.robot.wiring;

import java.util.List;

/**
 * One pin that the wiring names.
 *
 * @param key where it stands in the file, such as {@code motors.left.in1}
 * @param pin its BCM number
 */
public record PinUse(String key, int pin) {
  /** The highest BCM number on the 40-pin header. */
  public static final int LAST = 27;

  static List<PinUse> within(String parent, List<PinUse> uses) {
    return uses.stream().map(use -> new PinUse(parent + "." + use.key, use.pin)).toList();
  }
}
