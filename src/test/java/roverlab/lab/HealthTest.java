package roverlab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.store.DataFolder;

class HealthTest {
  @TempDir Path sys;

  private void write(String name, String line) throws IOException {
    Files.createDirectories(sys.resolve(name).getParent());
    Files.writeString(sys.resolve(name), line + "\n");
  }

  @Test
  void readsWhatARaspberryPiShows() throws IOException {
    write("class/thermal/thermal_zone0/temp", "61835");
    write("class/hwmon/hwmon0/name", "cpu_thermal");
    write("class/hwmon/hwmon1/name", "rpi_volt");
    write("class/hwmon/hwmon1/in0_lcrit_alarm", "1");
    Health health = Health.read(new DataFolder(sys), sys, null, null);
    assertThat(health.cpuCelsius()).isEqualTo(61.835);
    assertThat(health.underVoltage()).isTrue();
    assertThat(health.freeBytes()).isPositive();
  }

  @Test
  void leavesOutWhatTheMachineCannotTell() throws IOException {
    write("class/thermal/thermal_zone0/temp", "");
    assertThat(Health.read(new DataFolder(sys.resolve("none")), sys, null, null))
        .isEqualTo(new Health(null, null, null, null, null));
  }
}
