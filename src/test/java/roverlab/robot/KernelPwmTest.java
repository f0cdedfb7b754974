package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On folders laid out as the kernel's. The guest tests meet the kernel itself. */
class KernelPwmTest extends OnMockPins {
  private static final String HARDWARE =
      """
      {"motors": {"left": {"type": "three-pin", "in1": 23, "in2": 24, "pwm": 12},
                  "right": {"type": "two-pin", "in1": 27, "in2": 22},
                  "kernelPwm": [{"pin": 12, %s "channel": 0}]}}
      """;

  @TempDir Path sys;

  @BeforeEach
  void useTheFolder() {
    pi.pwmFolder = sys.resolve("pwm");
  }

  /** A chip whose channel 0 an earlier program left running. */
  private Path chip(int number, String device) throws IOException {
    Path channel = Files.createDirectories(pi.pwmFolder.resolve("pwmchip" + number + "/pwm0"));
    Files.createDirectories(sys.resolve(device).resolve("of_node"));
    Files.createSymbolicLink(channel.resolveSibling("device"), sys.resolve(device));
    Files.writeString(channel.resolve("period"), "500\n");
    Files.writeString(channel.resolve("duty_cycle"), "400\n");
    Files.writeString(channel.resolve("enable"), "1\n");
    return channel;
  }

  private Path softwareChip(int number, int pin) throws IOException {
    Path channel = chip(number, "pwm_gpio@" + pin);
    Files.write(
        channel.resolveSibling("device/of_node/gpios"),
        new byte[] {0, 0, 0, 7, 0, 0, 0, (byte) pin, 0, 0, 0, 0});
    return channel;
  }

  private static List<String> dutyAndEnable(Path channel) throws IOException {
    return List.of(
        Files.readString(channel.resolve("duty_cycle")).strip(),
        Files.readString(channel.resolve("enable")).strip());
  }

  @Test
  void anOverlayIsUsedUnaskedAndEndsWithNoDuty() throws IOException {
    Path channel = softwareChip(2, 12);

    Latch.Grip grip = grip("{}");
    assertThat(dutyAndEnable(channel)).containsExactly("0", "0");
    assertThat(rig.toggledPins()).containsExactly(13);

    grip.drive(1, 0);
    clock.advance(0.1);
    assertThat(dutyAndEnable(channel)).containsExactly("6000000", "1");
    assertThat(pi.edges(12)).isEmpty();

    clock.advance(0.3);
    assertThat(dutyAndEnable(channel)).containsExactly("0", "0");
  }

  @Test
  void theHardwareChipIsFoundByItsDeviceWhateverNumberTheFileHas() throws IOException {
    Path fan = chip(2, "1f0009c000.pwm");
    Path header = chip(0, "1f00098000.pwm");

    grip(HARDWARE.formatted("\"chip\": 2,")).drive(1, 0);

    assertThat(dutyAndEnable(header)).containsExactly("6000000", "1");
    assertThat(dutyAndEnable(fan)).containsExactly("400", "1");
  }

  @Test
  void aPinThatWaitsForItsOverlayIsNotClaimedAndTheOwnerIsToldToRestart() {
    pi.busyPins.add(12);

    assertThatThrownBy(() -> open(HARDWARE.formatted("")))
        .hasMessageContainingAll("hardware PWM for GPIO 12", "Restart");
  }

  @Test
  void aSensorOnThePinOfAnOldOverlayAsksForARestart() throws IOException {
    softwareChip(0, 19);

    assertThatThrownBy(() -> open("{}")).hasMessageContainingAll("GPIO 19", "Restart");
  }
}
