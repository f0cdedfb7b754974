package roverlab.robot.wiring;

import java.util.List;
import roverlab.settings.Kind;
import roverlab.settings.OneOf;
import roverlab.settings.Setting;

/** How one motor's half of the driver board is wired. */
@OneOf({Bridge.TwoPin.class, Bridge.ThreePin.class, Bridge.PhaseEnable.class})
public sealed interface Bridge {
  String INVERT_HELP = "Set this when the wheel turns backwards on forward.";
  String TRIM_HELP = "Below 1 slows this motor, to make the robot drive straight.";

  /** Direction pins come before the pin that lets current through. */
  List<PinUse> pins();

  /** Those of its pins that are pulsed. */
  List<Integer> speedPins();

  /** The duty, from 0 to 1, of each of {@link #pins} for a power from −1 to 1. */
  void duties(double power, double[] into);

  boolean invert();

  double trim();

  /** PWM on one input while the other is low. */
  @Kind(type = "two-pin", title = "Two inputs", about = "DRV8833, L9110 and the CamJam EduKit 3.")
  record TwoPin(
      @Setting(label = "Input 1", help = "The pin that drives forward.", min = 0, max = PinUse.LAST)
          int in1,
      @Setting(
              label = "Input 2",
              help = "The pin that drives backward.",
              min = 0,
              max = PinUse.LAST)
          int in2,
      @Setting(label = "Invert", help = INVERT_HELP, initial = "false") boolean invert,
      @Setting(label = "Trim", help = TRIM_HELP, initial = "1", min = 0.1, max = 1) double trim)
      implements Bridge {
    @Override
    public List<PinUse> pins() {
      return List.of(new PinUse("in1", in1), new PinUse("in2", in2));
    }

    @Override
    public List<Integer> speedPins() {
      return List.of(in1, in2);
    }

    @Override
    public void duties(double power, double[] into) {
      into[0] = Math.max(power, 0);
      into[1] = Math.max(-power, 0);
    }
  }

  /** Two direction inputs and PWM on an enable input. */
  @Kind(
      type = "three-pin",
      title = "Two inputs and an enable",
      about = "TB6612, L298N and the AlphaBot2.")
  record ThreePin(
      @Setting(label = "Input 1", help = "The pin that drives forward.", min = 0, max = PinUse.LAST)
          int in1,
      @Setting(
              label = "Input 2",
              help = "The pin that drives backward.",
              min = 0,
              max = PinUse.LAST)
          int in2,
      @Setting(label = "PWM", help = "The pin that sets the speed.", min = 0, max = PinUse.LAST)
          int pwm,
      @Setting(label = "Invert", help = INVERT_HELP, initial = "false") boolean invert,
      @Setting(label = "Trim", help = TRIM_HELP, initial = "1", min = 0.1, max = 1) double trim)
      implements Bridge {
    @Override
    public List<PinUse> pins() {
      return List.of(new PinUse("in1", in1), new PinUse("in2", in2), new PinUse("pwm", pwm));
    }

    @Override
    public List<Integer> speedPins() {
      return List.of(pwm);
    }

    @Override
    public void duties(double power, double[] into) {
      into[0] = power > 0 ? 1 : 0;
      into[1] = power < 0 ? 1 : 0;
      into[2] = Math.abs(power);
    }
  }

  /** One direction input and PWM on an enable input. */
  @Kind(type = "phase-enable", title = "Direction and enable", about = "The Pololu DRV8835.")
  record PhaseEnable(
      @Setting(
              label = "Direction",
              help = "The pin that is high for backward.",
              min = 0,
              max = PinUse.LAST)
          int phase,
      @Setting(label = "PWM", help = "The pin that sets the speed.", min = 0, max = PinUse.LAST)
          int pwm,
      @Setting(label = "Invert", help = INVERT_HELP, initial = "false") boolean invert,
      @Setting(label = "Trim", help = TRIM_HELP, initial = "1", min = 0.1, max = 1) double trim)
      implements Bridge {
    @Override
    public List<PinUse> pins() {
      return List.of(new PinUse("phase", phase), new PinUse("pwm", pwm));
    }

    @Override
    public List<Integer> speedPins() {
      return List.of(pwm);
    }

    @Override
    public void duties(double power, double[] into) {
      into[0] = power < 0 ? 1 : 0;
      into[1] = Math.abs(power);
    }
  }
}
