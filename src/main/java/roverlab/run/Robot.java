package roverlab.run;

import org.jspecify.annotations.Nullable;
import roverlab.core.Body;
import roverlab.core.RunEnded;
import roverlab.people.Person;
import roverlab.task.TaskSettings;

/** The robot, as runs and the queue see it. */
public interface Robot {
  /** Says in pages and records what really ran. */
  String label();

  /** Refuses a task that this robot cannot run, naming what it needs. */
  void check(TaskSettings task);

  /**
   * Gives the robot to one holder. Refuses, as a conflict, while it is held or not armed.
   *
   * @param task null if it is only to be moved clear of the walls
   */
  Lease lease(Person by, @Nullable TaskSettings task);

  @Nullable Double batteryVolts();

  /** The right to move the robot. */
  interface Lease extends AutoCloseable {
    /** Asked for once, just before the first step: the body's time starts then. */
    Body body();

    /** Drives to where no wall is near, and returns when done; may throw {@link RunEnded}. */
    void moveClear();

    /** From any thread: cuts the motors at once, and makes the body throw {@code why}. */
    void stop(RunEnded why);

    /** Cuts the motors and frees the robot. */
    @Override
    void close();
  }
}
