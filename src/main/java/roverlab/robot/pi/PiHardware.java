package roverlab.robot.pi;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.Guard;
import roverlab.robot.Hardware;
import roverlab.robot.MotorLines;
import roverlab.robot.SystemClock;
import roverlab.robot.guard.Systemd;
import roverlab.robot.guard.UnitGuard;
import roverlab.robot.pi4j.Pi4jBoard;
import roverlab.robot.wiring.PinUse;
import roverlab.robot.wiring.Wiring;
import roverlab.store.DataFolder;

/** The Raspberry Pi that this program runs on. */
public final class PiHardware implements Hardware {
  /** Set by the installed unit: the root-owned list of lines that its stop command drives low. */
  private static final @Nullable String UNIT_LIST = System.getenv("ROVERLAB_MOTOR_PINS");

  private final Clock clock = new SystemClock();
  private final DataFolder data;

  public PiHardware(DataFolder data) {
    this.data = data;
  }

  public static boolean isInstalledService() {
    return UNIT_LIST != null;
  }

  @Override
  public boolean isSimulated() {
    return false;
  }

  @Override
  public Clock clock() {
    return clock;
  }

  @Override
  public Board board(Wiring wiring) {
    Board board =
        Pi4jBoard.open(wiring.chip(), wiring.pins().stream().map(PinUse::pin).toList(), clock);
    if (isInstalledService()) {
      // Before any pin is claimed: one that cannot be had may need the overlays to change.
      try {
        PinList.request(data, wiring.motors(), MotorLines.of(wiring.motors(), board));
      } catch (RuntimeException e) {
        board.close();
        throw e;
      }
    }
    return board;
  }

  @Override
  public Guard guard(Wiring wiring, MotorLines lines) {
    if (UNIT_LIST == null) {
      return () -> null;
    }
    return new UnitGuard(Path.of(UNIT_LIST), lines, Systemd.watches());
  }

  @Override
  public @Nullable Text pwmAdvice(List<Integer> toggledPins) {
    if (toggledPins.isEmpty()) {
      return null;
    }
    String pins = toggledPins.stream().map(String::valueOf).collect(Collectors.joining(", "));
    return isInstalledService()
        ? Text.of(
            "Restart the Pi once, so that the kernel makes the PWM on GPIO {0}. Until then a thread makes it, less steadily.",
            pins)
        : Text.of(
            "A thread makes the PWM on GPIO {0}. The kernel is steadier: for each pin, add a line such as dtoverlay=pwm-gpio,gpio={1} to config.txt, and restart the Pi.",
            pins, toggledPins.getFirst());
  }

  @Override
  public void powerOff() throws IOException, InterruptedException {
    Process command =
        new ProcessBuilder("systemctl", "--no-ask-password", "poweroff")
            .redirectErrorStream(true)
            .start();
    String said = new String(command.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (command.waitFor() != 0) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("The Pi did not shut down: {0}", said.strip()));
    }
  }
}
