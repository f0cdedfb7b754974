package roverlab.robot.pi4j;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import roverlab.robot.wiring.KernelPwm;

/** Finds the chips that {@code dtoverlay=pwm-gpio} adds, whose numbers can change between boots. */
final class PwmChips {
  private static final String CHIP = "pwmchip";

  /** The {@code gpios} property is three big-endian cells: controller, pin, flags. */
  private static final int PIN_OFFSET = Integer.BYTES;

  private PwmChips() {}

  /** Reads a folder laid out as {@code /sys/class/pwm}. */
  static List<KernelPwm> find(Path folder) {
    List<KernelPwm> found = new ArrayList<>();
    if (!Files.isDirectory(folder)) {
      return found;
    }
    try (DirectoryStream<Path> chips = Files.newDirectoryStream(folder, CHIP + "*")) {
      for (Path chip : chips) {
        Path gpios = chip.resolve("device/of_node/gpios");
        if (Files.exists(gpios)) {
          int pin = ByteBuffer.wrap(Files.readAllBytes(gpios)).getInt(PIN_OFFSET);
          found.add(
              new KernelPwm(
                  pin,
                  Integer.parseInt(chip.getFileName().toString().substring(CHIP.length())),
                  0));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }
}
