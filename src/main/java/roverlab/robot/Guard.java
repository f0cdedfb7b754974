package roverlab.robot;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/** What stands outside the robot's process, to stop the motors when that process cannot. */
public interface Guard {
  /** Whether a STOP that someone pressed would arrive. */
  enum Server {
    HEARD,
    /** The motors stay off until it is heard again. */
    SILENT,
    /** It has been silent so long that the stop latches. */
    GONE
  }

  /** Why nothing would cut the motors, or null when something would. It arms only on null. */
  @Nullable Text problem();

  /** Sent by the motor loop, so that it stops when that loop does. */
  default void beat() {}

  /** Told before a motor starts, and after both have been cut. */
  default void moving(boolean moving) {}

  /** Asked with each beat and command. Like those two, it runs under the latch's lock. */
  default Server server() {
    return Server.HEARD;
  }
}
