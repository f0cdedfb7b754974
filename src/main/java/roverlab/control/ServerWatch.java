package roverlab.control;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.Clock;
import roverlab.robot.Guard;
import roverlab.web.Server;

/** The robot's end of the heartbeat: it drives only while the server could pass on a STOP. */
final class ServerWatch implements Guard {
  /** A server that comes back within this time was only paused, and the run goes on. */
  private static final long GRACE_NANOS = Clock.nanos(5);

  private final Guard outer;
  private final Clock clock;
  private final long silentNanos;
  private volatile long heardAt;

  /** {@code outer} is whatever guards against the loss of both processes. */
  ServerWatch(Guard outer, Clock clock, double freezeSeconds) {
    this.outer = outer;
    this.clock = clock;
    silentNanos = Clock.nanos(freezeSeconds);
    heardAt = clock.now();
  }

  void heard() {
    heardAt = clock.now();
  }

  @Override
  public @Nullable Text problem() {
    return outer.problem();
  }

  @Override
  public Server server() {
    long silence = clock.now() - heardAt;
    return silence < silentNanos
        ? Server.HEARD
        : silence < silentNanos + GRACE_NANOS ? Server.SILENT : Server.GONE;
  }
}
