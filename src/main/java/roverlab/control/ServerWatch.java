package roverlab.control;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.Clock;
import roverlab.robot.Guard;
import roverlab.web.Server;

/** The robot's end of the heartbeats: it drives only while the server could pass on a STOP. */
final class ServerWatch implements Guard {
  /** A server that comes back within this time was only paused, and the run goes on. */
  private static final long GRACE_NANOS = Clock.nanos(5);

  private final Guard outer;
  private final Heartbeats beats;
  private final Clock clock;
  private final long silentNanos;
  private long heard;
  private long heardAt;

  /** {@code outer} is whatever guards against the loss of both processes. */
  ServerWatch(Guard outer, Heartbeats beats, Clock clock, double freezeSeconds) {
    this.outer = outer;
    this.beats = beats;
    this.clock = clock;
    silentNanos = Clock.nanos(freezeSeconds);
    heardAt = clock.now();
  }

  @Override
  public void beat() {
    beats.beatAsRobot();
  }

  @Override
  public void moving(boolean moving) {
    beats.setMoving(moving);
  }

  @Override
  public @Nullable Text problem() {
    return outer.problem();
  }

  @Override
  public Server server() {
    long latest = beats.serverBeats();
    if (latest != heard) {
      heard = latest;
      heardAt = clock.now();
    }
    long silence = clock.now() - heardAt;
    return silence < silentNanos
        ? Server.HEARD
        : silence < silentNanos + GRACE_NANOS ? Server.SILENT : Server.GONE;
  }
}
