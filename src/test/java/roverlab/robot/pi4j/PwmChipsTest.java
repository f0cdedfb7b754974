package roverlab.robot.pi4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.robot.wiring.KernelPwm;

class PwmChipsTest {
  @Test
  void findsThePinOfEachSoftwareChipAndPassesOverHardwareOnes(@TempDir Path folder)
      throws IOException {
    Files.createDirectories(folder.resolve("pwmchip0/device/of_node"));
    Path node = Files.createDirectories(folder.resolve("pwmchip2/device/of_node"));
    Files.write(node.resolve("gpios"), new byte[] {0, 0, 0, 7, 0, 0, 0, 26, 0, 0, 0, 0});

    assertThat(PwmChips.find(folder)).containsExactly(new KernelPwm(26, 2, 0));
    assertThat(PwmChips.find(folder.resolve("absent"))).isEmpty();
  }
}
