package roverlab.run;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.Limit;
import roverlab.task.TaskSettings;

/**
 * The robot, as runs and the queue see it. What starts it refuses while it is latched or in use.
 */
public interface Robot {
  /** Says in pages and records what really ran. */
  String label();

  /** Refuses a task that this robot cannot run, naming what it needs. */
  void check(TaskSettings task);

  /** Why nothing can start, such as a latched stop; null while it is armed. Never waits. */
  @Nullable Text unready();

  /** Whether its last holder has let go. A run does so before its end is stored. */
  boolean isFree();

  /** Whether its run waits for a person to put it back at its start. */
  default boolean awaitsPlacement() {
    return false;
  }

  @Nullable Double batteryVolts();

  /**
   * Has a queued run conducted.
   *
   * @param who what the Robot page says meanwhile
   */
  RunControl conduct(String id, Text who, List<Limit> limits, FollowedRun events);

  /**
   * Sets off to where no wall is near.
   *
   * @param done told once, on another thread, what went wrong, or null
   */
  void moveClear(List<Limit> limits, Consumer<@Nullable Text> done);

  /** Replaces the limits of the run or move that has the robot. */
  void limit(List<Limit> limits);

  /** Ends driving by hand, or moving clear. */
  void release();
}
