package roverlab.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.store.DataFolder;

/**
 * How the machine and its robot are doing. Each value is null where they cannot tell.
 *
 * @param underVoltage whether a Raspberry Pi's supply has just sagged
 * @param lateSeconds the most by which a recent decision reached the robot late
 */
public record Health(
    @Nullable Double batteryVolts,
    @Nullable Long freeBytes,
    @Nullable Double cpuCelsius,
    @Nullable Boolean underVoltage,
    @Nullable Double lateSeconds) {

  /** {@code sys} is where Linux shows its devices: {@code /sys}. */
  public static Health read(
      DataFolder data, Path sys, @Nullable Double batteryVolts, @Nullable Double lateSeconds) {
    Long milliCelsius = number(sys.resolve("class/thermal/thermal_zone0/temp"));
    Long alarm = supplyAlarm(sys.resolve("class/hwmon"));
    return new Health(
        batteryVolts,
        Files.isDirectory(data.root()) ? data.root().toFile().getUsableSpace() : null,
        milliCelsius == null ? null : milliCelsius / 1000.0,
        alarm == null ? null : alarm != 0,
        lateSeconds);
  }

  private static @Nullable Long supplyAlarm(Path monitors) {
    try (Stream<Path> all = Files.list(monitors)) {
      return all.filter(monitor -> firstLine(monitor.resolve("name")).equals("rpi_volt"))
          .findFirst()
          .map(monitor -> number(monitor.resolve("in0_lcrit_alarm")))
          .orElse(null);
    } catch (IOException none) {
      return null;
    }
  }

  private static @Nullable Long number(Path file) {
    String line = firstLine(file);
    return line.matches("-?\\d{1,9}") ? Long.valueOf(line) : null;
  }

  private static String firstLine(Path file) {
    try {
      return Files.readAllLines(file).stream().findFirst().orElse("").strip();
    } catch (IOException none) {
      return "";
    }
  }
}
