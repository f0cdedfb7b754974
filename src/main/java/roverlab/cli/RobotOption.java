package roverlab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import roverlab.control.Connection;
import roverlab.control.Launch;
import roverlab.control.RobotService;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.robot.Clock;
import roverlab.robot.SystemClock;
import roverlab.robot.guard.Systemd;
import roverlab.robot.pi.PiHardware;
import roverlab.robot.wiring.Wiring;

/** The {@code --robot} option of {@code serve}. */
final class RobotOption {
  static final String SIMULATED = "simulated";
  private static final long PING_NANOS = Clock.nanos(0.5);

  @Option(
      names = "--robot",
      paramLabel = "FILE",
      description =
          "The wiring file, or 'simulated' to rehearse with a real-time simulator. Default: the kit picked on the Robot page, if any.")
  private @Nullable String named;

  /**
   * Connects the robot, latched. A file named here must work, unless it is yet to be written. Any
   * other failure is shown on the Robot page, where the owner can fix it.
   */
  void connect(Lab lab) {
    RobotService robot = lab.robot();
    if (Systemd.watches()) {
      keepTellingSystemd();
    }
    if (SIMULATED.equalsIgnoreCase(named)) {
      robot.connection().simulate(Wiring.Rehearsed.USUAL);
      return;
    }
    Path file =
        named == null
            ? lab.data().root().resolve(Connection.USUAL_FILE)
            : Path.of(named).toAbsolutePath();
    if (named != null && !Files.exists(file)) {
      if (!Files.isDirectory(file.resolveSibling("."))) {
        throw Refusal.badField("--robot", Text.of("There is no file named {0}.", file));
      }
      Terminal.complain(
          Text.of(
              "there is no robot until {0} exists. Pick a kit on the Robot page to write it.",
              file));
    }
    try {
      robot.connection().open(Launch.pi(lab.data()), file);
    } catch (Refusal refusal) {
      if (named != null && !PiHardware.isInstalledService()) {
        throw refusal;
      }
      Terminal.complain(Text.of("the robot is not connected. {0}", refusal.text()));
    }
  }

  /** The unit watches the server, and the server watches the robot's process. */
  private static void keepTellingSystemd() {
    Clock clock = new SystemClock();
    var _ =
        clock.repeat(
            "systemd",
            () -> {
              Systemd.alive();
              return clock.now() + PING_NANOS;
            });
  }
}
