package roverlab.robot.pi4j;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.robot.wiring.KernelPwm;

/**
 * Finds PWM chips by their devices, since their numbers change with the kernel and its overlays.
 *
 * @param folder laid out as {@code /sys/class/pwm}
 */
record PwmChips(Path folder) {
  private static final String CHIP = "pwmchip";

  /** The {@code gpios} property is three big-endian cells: controller, pin, flags. */
  private static final int PIN_OFFSET = Integer.BYTES;

  /** The controller behind the header's pins: up to the Pi 4, and on the Pi 5. */
  private static final Pattern HEADER_DEVICE = Pattern.compile("(..20c000|1f00098000)\\.pwm");

  Path chip(int number) {
    return folder.resolve(CHIP + number);
  }

  /** The chips that {@code dtoverlay=pwm-gpio} adds, one for each pin. */
  List<KernelPwm> software() {
    List<KernelPwm> found = new ArrayList<>();
    try {
      for (int number : numbers()) {
        Path gpios = chip(number).resolve("device/of_node/gpios");
        if (Files.exists(gpios)) {
          int pin = ByteBuffer.wrap(Files.readAllBytes(gpios)).getInt(PIN_OFFSET);
          found.add(new KernelPwm(pin, number, 0));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }

  /** The Pi's own controller; null while no overlay has turned it on. */
  @Nullable Integer hardware() {
    try {
      for (int number : numbers()) {
        Path device = chip(number).resolve("device").toRealPath();
        if (HEADER_DEVICE.matcher(device.getFileName().toString()).matches()) {
          return number;
        }
      }
      return null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Integer> numbers() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> chips = Files.list(folder)) {
      return chips
          .map(chip -> chip.getFileName().toString())
          .filter(name -> name.startsWith(CHIP))
          .map(name -> Integer.valueOf(name.substring(CHIP.length())))
          .sorted()
          .toList();
    }
  }
}
