package roverlab.robot.pi;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import roverlab.robot.MotorLines;
import roverlab.robot.guard.UnitGuard;
import roverlab.robot.wiring.HardwarePwm;
import roverlab.robot.wiring.MotorWiring;
import roverlab.store.DataFolder;
import roverlab.store.Durable;

/**
 * What the installed service asks of root: the lines to drive low whenever it ends, and the PWM
 * overlays to load at the next boot. A root service checks the list, and then acts on it.
 */
final class PinList {
  private static final String NAME = "motor-pins";

  private PinList() {}

  static List<String> entries(MotorWiring motors, MotorLines lines) {
    List<String> entries = new ArrayList<>(UnitGuard.entries(lines));
    List<Integer> software = new ArrayList<>(motors.speedPins());
    for (HardwarePwm hardware : motors.kernelPwm()) {
      software.remove(Integer.valueOf(hardware.pin()));
      if (hardware.isPiPin()) {
        entries.add("overlay pwm " + hardware.pin());
      }
    }
    software.forEach(pin -> entries.add("overlay pwm-gpio " + pin));
    return entries;
  }

  static void request(DataFolder data, MotorWiring motors, MotorLines lines) {
    byte[] list =
        (String.join("\n", entries(motors, lines)) + "\n").getBytes(StandardCharsets.UTF_8);
    Path file = data.root().resolve(NAME);
    try {
      // Left alone when it is right, so that a full disk does not keep the robot from connecting.
      if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), list)) {
        Durable.replace(file, out -> out.write(list));
      }
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }
}
