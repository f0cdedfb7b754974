package roverlab.control;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import roverlab.robot.Clock;
import roverlab.robot.RobotStatus;
import roverlab.robot.SystemClock;

/**
 * Asks the robot for its status once for all who wait, so that no number of viewers can keep it
 * busy. Each still gets a status from after they asked.
 */
final class SharedStatus {
  private static final long SPACING_NANOS = Clock.nanos(0.01);

  private final Clock clock = new SystemClock();
  private final Supplier<RobotStatus> robot;
  private @Nullable RobotStatus latest;
  private long fetchedAt = -SPACING_NANOS;

  SharedStatus(Supplier<RobotStatus> robot) {
    this.robot = robot;
  }

  RobotStatus get() {
    long askedAt = clock.now();
    synchronized (this) {
      if (latest == null || fetchedAt < askedAt) {
        clock.sleep(fetchedAt + SPACING_NANOS - clock.now());
        long now = clock.now();
        latest = robot.get();
        fetchedAt = now;
      }
      return latest;
    }
  }
}
