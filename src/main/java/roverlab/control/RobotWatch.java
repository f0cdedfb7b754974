package roverlab.control;

import roverlab.robot.Clock;
import roverlab.robot.wiring.Wiring;

/** The server's end of the heartbeats: it tells when the robot's process has frozen. */
final class RobotWatch {
  private static final long MOVING_PACE_NANOS = Clock.nanos(0.02);
  private static final long RESTING_PACE_NANOS = Clock.nanos(0.05);

  /** With its motors off, a slow process harms nobody. */
  private static final double RESTING_PATIENCE_SECONDS = 5;

  /** A JVM on a small, busy Pi can take this long to start its motor loop. */
  private static final long CONNECTING_PATIENCE_NANOS = Clock.nanos(120);

  /** The rest of the lease is left for killing the process and claiming its lines. */
  private static final double SHARE_OF_LEASE = 0.6;

  private final Heartbeats beats;
  private final Clock clock;
  private long movingPatience = CONNECTING_PATIENCE_NANOS;
  private long restingPatience = CONNECTING_PATIENCE_NANOS;
  private long heard;
  private long silence;
  private long lookedAt;

  RobotWatch(Heartbeats beats, Clock clock) {
    this.beats = beats;
    this.clock = clock;
    lookedAt = clock.now();
  }

  /** Its motor loop, which beats, is about to be replaced. */
  synchronized void connecting() {
    restingPatience = CONNECTING_PATIENCE_NANOS;
  }

  /** A frozen simulator holds no pin high, so it is given longer. */
  synchronized void connected(Wiring.Limits limits, boolean simulated) {
    double moving =
        Math.max(SHARE_OF_LEASE * limits.leaseSeconds(), simulated ? limits.freezeSeconds() : 0);
    movingPatience = Clock.nanos(moving);
    restingPatience =
        Clock.nanos(Math.max(moving, Math.max(RESTING_PATIENCE_SECONDS, limits.freezeSeconds())));
    silence = 0;
  }

  /** Beats once and listens once. Call it every {@link #pace}. */
  synchronized boolean isFrozen() {
    long now = clock.now();
    // Read before the beats, since the robot beats just before it sets off.
    boolean moving = beats.isMoving();
    long latest = beats.robotBeats();
    beats.beatAsServer();
    // Time in which this process did not run either says nothing of the other.
    silence = latest == heard ? silence + Math.min(now - lookedAt, RESTING_PACE_NANOS) : 0;
    heard = latest;
    lookedAt = now;
    return silence >= (moving ? movingPatience : restingPatience);
  }

  long pace() {
    return beats.isMoving() ? MOVING_PACE_NANOS : RESTING_PACE_NANOS;
  }
}
