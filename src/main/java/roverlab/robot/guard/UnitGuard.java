package roverlab.robot.guard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.Guard;
import roverlab.robot.MotorLines;

/**
 * The systemd unit, which guards against the loss of both processes: its watchdog kills them, and
 * its stop command drives low every line in a list that only root can write.
 */
public final class UnitGuard implements Guard {
  private final Path list;
  private final List<String> entries;
  private final boolean watched;

  /**
   * Relies on the unit for these lines.
   *
   * @param list the root-owned list that the stop command reads
   * @param watched whether the unit has a watchdog
   */
  public UnitGuard(Path list, MotorLines lines, boolean watched) {
    this.list = list;
    this.entries = entries(lines);
    this.watched = watched;
  }

  /** The list's lines for these motors. */
  public static List<String> entries(MotorLines lines) {
    return Stream.concat(
            lines.pins().stream().map(pin -> "gpio " + pin),
            lines.pwms().stream().map(pwm -> "pwm " + pwm.chip() + " " + pwm.channel()))
        .toList();
  }

  @Override
  public @Nullable Text problem() {
    if (!watched) {
      return Text.of(
          "The service has no watchdog, so nothing would cut the motors if it froze. Restore WatchdogSec in its unit.");
    }
    List<String> missing = new ArrayList<>(entries);
    try {
      missing.removeAll(Files.readAllLines(list));
    } catch (IOException e) {
      missing = entries;
    }
    return missing.isEmpty()
        ? null
        : Text.of(
            "{0} does not list {1}, so nothing would cut the motors if the service died. It is updated within seconds of a wiring change: try again.",
            list, String.join(", ", missing));
  }
}
