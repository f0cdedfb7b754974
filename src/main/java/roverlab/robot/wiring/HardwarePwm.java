package roverlab.robot.wiring;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import roverlab.settings.Setting;

/** A motor pin that the wiring gives to a hardware PWM channel. */
public record HardwarePwm(
    @Setting(
            label = "Pin",
            help = "The motor pin that this channel drives.",
            min = 0,
            max = PinUse.LAST)
        int pin,
    @Setting(
            label = "Chip",
            help = "The number of its pwmchip. The Pi's own is found without it.",
            min = 0,
            max = 99)
        @Nullable Integer chip,
    @Setting(label = "Channel", help = "Its channel on that chip.", min = 0, max = 15)
        int channel) {
  private static final Set<Integer> PI_PINS = Set.of(12, 13, 18, 19);

  /** Whether the Pi's own PWM controller can reach this pin. */
  public boolean isPiPin() {
    return PI_PINS.contains(pin);
  }
}
