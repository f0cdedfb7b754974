package roverlab.control;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.process.Child;
import roverlab.robot.Hardware;
import roverlab.robot.SystemClock;
import roverlab.robot.pi.PiHardware;
import roverlab.robot.simulated.SimulatedHardware;
import roverlab.store.DataFolder;

/**
 * How the robot's code is started.
 *
 * @param hardware as the server sees it, to cut the motors from outside
 * @param main makes the same hardware in a process of its own and calls {@link RobotMain#serve};
 *     null to run on {@code hardware} in this process, as pins that exist only in memory need
 */
public record Launch(Hardware hardware, @Nullable Class<?> main) {
  static final Text LOST = Text.of("The robot's process ended, so its motors were cut.");

  /**
   * A small young generation keeps each collection near a millisecond, and the old one has room for
   * a long run, so that a full collection falls between runs. Untouched room costs no memory.
   */
  private static final List<String> FLAGS =
      List.of(
          "-Xms48m",
          "-Xmx64m",
          "-Xmn2m",
          "-Xss512k",
          "-XX:MetaspaceSize=64m",
          "-XX:TieredStopAtLevel=1",
          "-XX:CICompilerCount=1",
          "-XX:CompileThresholdScaling=3",
          "-XX:SweeperThreshold=100",
          "-XX:TrimNativeHeapInterval=3000",
          // Left where it was made, the start-up cache is read from its file and not copied.
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0");

  /** In a session of its own, Ctrl-Z and a kill of the server's whole group pass it by. */
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  public static Launch pi(DataFolder data) {
    return new Launch(new PiHardware(data), RobotMain.class);
  }

  public static Launch simulated() {
    return new Launch(new SimulatedHardware(new SystemClock()), RobotMain.class);
  }

  static Launch inThisProcess(Hardware hardware) {
    return new Launch(hardware, null);
  }

  /** Null if it runs in this process. */
  @Nullable Child start(DataFolder data, Heartbeats beats) {
    List<String> prefix = Files.isExecutable(SETSID) ? List.of(SETSID.toString()) : List.of();
    return main == null
        ? null
        : new Child(
            new Child.Role("robot", prefix, FLAGS, main, LOST),
            data.root().toAbsolutePath().toString(),
            beats.file().toString(),
            hardware.isSimulated() ? RobotMain.SIMULATED : "pi");
  }
}
