package roverlab.robot;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/** Something outside the JVM that cuts the motors when the heartbeat stops. */
public interface Guard extends AutoCloseable {
  /** Why it would not cut them, or null when it would. The robot arms only on null. */
  @Nullable Text problem();

  /**
   * The heartbeat, sent by the motor loop so that it stops when that loop does.
   *
   * @return false once the guard is gone
   */
  boolean beat(boolean armed);

  /** Says that the motor lines are low and will stay so. */
  @Override
  void close();
}
