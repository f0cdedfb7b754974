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

  /** Asked before every command, so it must not wait. */
  default Server server() {
    return Server.HEARD;
  }
}
