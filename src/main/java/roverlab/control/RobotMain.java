package roverlab.control;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.slf4j.LoggerFactory;
import roverlab.process.Link;
import roverlab.process.Priority;
import roverlab.robot.Hardware;
import roverlab.robot.SystemClock;
import roverlab.robot.pi.PiHardware;
import roverlab.robot.simulated.SimulatedHardware;
import roverlab.store.DataFolder;

/** The robot's process. It ends with the server, however that ends, and leaves the motors off. */
public final class RobotMain {
  static final String SIMULATED = "simulated";

  private RobotMain() {}

  /** Takes the data folder, the file of the heartbeats, and the kind of hardware. */
  public static void main(String[] arguments) throws IOException {
    serve(
        arguments,
        arguments[2].equals(SIMULATED)
            ? _ -> new SimulatedHardware(new SystemClock())
            : PiHardware::new);
  }

  /** Never returns. */
  public static void serve(String[] arguments, Function<DataFolder, Hardware> hardware)
      throws IOException {
    DataFolder data = new DataFolder(Path.of(arguments[0]));
    Heartbeats beats = Heartbeats.join(Path.of(arguments[1]));
    Priority.raise();
    Link link = Link.toParent();
    LocalRobot robot = LocalRobot.serve(link, hardware.apply(data), data, beats);
    Runtime.getRuntime().addShutdownHook(new Thread(robot::abandon));
    // With any of its threads gone it cannot be trusted, and the server will start another.
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          try {
            LoggerFactory.getLogger(RobotMain.class).error("{} failed", thread.getName(), thrown);
          } finally {
            Runtime.getRuntime().halt(1);
          }
        });
    link.closed().join();
    System.exit(0);
  }
}
