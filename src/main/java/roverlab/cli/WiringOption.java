package roverlab.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import roverlab.control.Connection;
import roverlab.robot.Hardware;
import roverlab.robot.SystemClock;
import roverlab.robot.pi.PiHardware;
import roverlab.robot.simulated.SimulatedHardware;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;

/** The {@code --robot} option of the commands that use the pins without a server. */
final class WiringOption {
  @Option(
      names = "--robot",
      paramLabel = "FILE",
      description = "The wiring file, or 'simulated'. Default: the kit picked on the Robot page.")
  private @Nullable String named;

  Wiring wiring(DataFolder data) {
    return isSimulated()
        ? Settings.read(Wiring.class, SimulatedHardware.wiringText(Wiring.Rehearsed.USUAL))
        : Wiring.read(named == null ? data.root().resolve(Connection.USUAL_FILE) : Path.of(named));
  }

  Hardware hardware(DataFolder data) {
    return isSimulated() ? new SimulatedHardware(new SystemClock()) : new PiHardware(data);
  }

  private boolean isSimulated() {
    return RobotOption.SIMULATED.equalsIgnoreCase(named);
  }
}
