package roverlab.control;

import java.nio.file.Path;
import org.slf4j.LoggerFactory;
import roverlab.process.Link;
import roverlab.robot.Hardware;
import roverlab.robot.SystemClock;
import roverlab.robot.pi.PiHardware;
import roverlab.robot.simulated.SimulatedHardware;
import roverlab.store.DataFolder;

/** The robot's process. It ends with the server, however that ends, and leaves the motors off. */
public final class RobotMain {
  static final String SIMULATED = "simulated";

  private RobotMain() {}

  /** Takes the data folder, and the kind of hardware. */
  public static void main(String[] arguments) {
    DataFolder data = new DataFolder(Path.of(arguments[0]));
    serve(
        arguments[1].equals(SIMULATED)
            ? new SimulatedHardware(new SystemClock())
            : new PiHardware(data),
        data);
  }

  /** Never returns. */
  public static void serve(Hardware hardware, DataFolder data) {
    Link link = Link.toParent();
    LocalRobot robot = LocalRobot.serve(link, hardware, data, true);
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
