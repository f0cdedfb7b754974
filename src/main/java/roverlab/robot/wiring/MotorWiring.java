package roverlab.robot.wiring;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.settings.Setting;

/** Both motors, and what they have in common. */
public record MotorWiring(
    @Setting(label = "Left motor", help = "The driver type and pins of the left wheel.")
        Bridge left,
    @Setting(label = "Right motor", help = "The driver type and pins of the right wheel.")
        Bridge right,
    @Setting(
            label = "Standby",
            help = "A pin that must be high for the driver to work.",
            min = 0,
            max = PinUse.LAST)
        @Nullable Integer standby,
    @Setting(
            label = "Power",
            help = "The PWM duty when driving.",
            initial = "0.6",
            min = 0.1,
            max = 1)
        double power,
    @Setting(
            label = "Dead time",
            help = "How long a motor is off before it reverses.",
            initial = "0.02",
            min = 0,
            max = 0.5,
            unit = "s")
        double deadSeconds,
    @Setting(
            label = "PWM frequency",
            help = "Above 1000 needs kernel PWM.",
            initial = "100",
            min = 10,
            max = 50_000,
            unit = "Hz")
        int pwmHertz,
    @Setting(
            label = "Hardware PWM",
            help = "Motor pins that a hardware PWM channel drives.",
            initial = "[]",
            max = 6)
        List<HardwarePwm> kernelPwm) {

  /** The pins that are pulsed. */
  public List<Integer> speedPins() {
    return Stream.concat(left.speedPins().stream(), right.speedPins().stream()).toList();
  }

  public List<PinUse> pins() {
    List<PinUse> uses = new ArrayList<>(PinUse.within("motors.left", left.pins()));
    uses.addAll(PinUse.within("motors.right", right.pins()));
    if (standby != null) {
      uses.add(new PinUse("motors.standby", standby));
    }
    return uses;
  }
}
