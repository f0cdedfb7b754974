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

  /** The motor loop looks more often than this, unless this process was paused as well. */
  private static final long LONGEST_LOOK_NANOS = Clock.nanos(0.25);

  private final Guard outer;
  private final Heartbeats beats;
  private final Clock clock;
  private final long silentNanos;
  private long heard;
  private long silence;
  private long lookedAt;

  /** {@code outer} is whatever guards against the loss of both processes. */
  ServerWatch(Guard outer, Heartbeats beats, Clock clock, double freezeSeconds) {
    this.outer = outer;
    this.beats = beats;
    this.clock = clock;
    silentNanos = Clock.nanos(freezeSeconds);
    lookedAt = clock.now();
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
    long now = clock.now();
    silence = latest == heard ? silence + Math.min(now - lookedAt, LONGEST_LOOK_NANOS) : 0;
    heard = latest;
    lookedAt = now;
    return silence < silentNanos
        ? Server.HEARD
        : silence < silentNanos + GRACE_NANOS ? Server.SILENT : Server.GONE;
  }
}
