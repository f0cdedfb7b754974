package roverlab.robot.pi;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Board;
import roverlab.robot.Clock;
import roverlab.robot.Guard;
import roverlab.robot.Hardware;
import roverlab.robot.MotorLines;
import roverlab.robot.SystemClock;
import roverlab.robot.guard.GuardProcess;
import roverlab.robot.guard.Systemd;
import roverlab.robot.guard.UnitGuard;
import roverlab.robot.pi4j.GuardMain;
import roverlab.robot.pi4j.Pi4jBoard;
import roverlab.robot.wiring.PinUse;
import roverlab.robot.wiring.Wiring;
import roverlab.store.DataFolder;
import roverlab.store.Durable;

/** The Raspberry Pi that this program runs on. */
public final class PiHardware implements Hardware {
  /** Set by the installed unit: the root-owned list of lines that its stop command drives low. */
  private static final @Nullable String UNIT_LIST = System.getenv("ROVERLAB_MOTOR_PINS");

  /** In the data folder; a root service checks it and copies it to the unit's list. */
  private static final String REQUESTED_LIST = "motor-pins";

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
    return Pi4jBoard.open(wiring.chip(), wiring.pins().stream().map(PinUse::pin).toList(), clock);
  }

  @Override
  public Guard guard(Wiring wiring, MotorLines lines) {
    if (UNIT_LIST == null) {
      return new GuardProcess(GuardMain.class, wiring, lines);
    }
    byte[] list =
        (String.join("\n", UnitGuard.entries(lines)) + "\n").getBytes(StandardCharsets.UTF_8);
    Path file = data.root().resolve(REQUESTED_LIST);
    try {
      // Left alone when it is right, so that a full disk does not keep the robot from connecting.
      if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), list)) {
        Durable.replace(file, out -> out.write(list));
      }
    } catch (IOException e) {
      throw data.unwritable(e);
    }
    return new UnitGuard(Path.of(UNIT_LIST), lines, Systemd.watches());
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
