package roverlab.robot.selftest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.robot.Hardware;
import roverlab.robot.Probe;
import roverlab.robot.Rig;
import roverlab.robot.wiring.PinUse;
import roverlab.robot.wiring.SensorWiring;

/** The checks that need no person and move nothing. */
public final class Checkup {
  /** GPIO 0 to 8 are pulled up at power-on, until the firmware has read config.txt. */
  private static final int LAST_PULLED_UP = 8;

  private static final List<Path> PERSIST_OUTPUTS =
      Stream.of("pinctrl_bcm2835", "pinctrl_rp1")
          .map(driver -> Path.of("/sys/module", driver, "parameters/persist_gpio_outputs"))
          .toList();

  private Checkup() {}

  public static List<Finding> of(Rig rig, Hardware hardware) {
    List<Finding> findings = new ArrayList<>();
    rig.sensors().probes().forEach(probe -> findings.add(sensor(probe)));
    Text battery = rig.sensors().batteryProblem();
    if (rig.wiring().battery() != null) {
      findings.add(
          battery != null
              ? Finding.fault(battery)
              : Finding.good(
                  Text.of("The battery reads {0} V.", rounded(rig.sensors().batteryVolts()))));
    }
    Text guard = rig.guardProblem();
    findings.add(
        guard != null
            ? Finding.fault(guard)
            : Finding.good(Text.of("The motors will stop if the server dies or freezes.")));
    Text pwm = hardware.pwmAdvice(rig.toggledPins());
    if (pwm != null) {
      findings.add(Finding.advice(pwm));
    }
    for (PinUse use : rig.wiring().motors().pins()) {
      if (use.pin() <= LAST_PULLED_UP) {
        findings.add(
            Finding.advice(
                Text.of(
                    "GPIO {0} ({1}) is pulled up for some seconds at power-on. Switch the motor battery on after the Pi has started.",
                    use.pin(), use.key())));
      }
    }
    if (PERSIST_OUTPUTS.stream().anyMatch(Checkup::isOn)) {
      findings.add(
          Finding.advice(
              Text.of(
                  "The kernel keeps released pins driven. Add dtparam=strict_gpiod to config.txt as a further safeguard.")));
    }
    return findings;
  }

  private static Finding sensor(Probe probe) {
    Text label = probe.wiring().label();
    Text problem = probe.problem();
    if (problem != null) {
      return Finding.fault(problem);
    } else if (probe.echoLost()) {
      return Finding.advice(
          Text.of(
              "{0} hears no echo, which counts as a wall nearby. Face it squarely at a hard wall within 4 m, and check again.",
              label));
    } else if (probe.wiring() instanceof SensorWiring.Ranger) {
      return Finding.good(Text.of("{0} reads {1} m.", label, rounded(probe.metres())));
    } else if (probe.isOn()) {
      return Finding.advice(
          Text.of(
              "{0} is triggered. If nothing is near it, check its power, sensitivity and activeLow.",
              label));
    }
    return Finding.good(Text.of("{0} is at rest.", label));
  }

  private static double rounded(double value) {
    return Math.rint(value * 100) / 100;
  }

  private static boolean isOn(Path parameter) {
    try {
      return Files.readString(parameter).startsWith("Y");
    } catch (IOException noSuchDriver) {
      return false;
    }
  }
}
