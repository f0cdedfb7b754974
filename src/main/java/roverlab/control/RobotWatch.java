package roverlab.control;

import java.util.function.Supplier;
import roverlab.robot.Clock;
import roverlab.robot.wiring.Wiring;

/** The server's end of the heartbeat: it tells when the robot's process has frozen. */
final class RobotWatch {
  private static final long BUSY_BEAT_NANOS = Clock.nanos(0.02);
  private static final long IDLE_BEAT_NANOS = Clock.nanos(0.125);

  /** With its motors off, a slow process harms nobody. */
  private static final double IDLE_PATIENCE_SECONDS = 5;

  /** A JVM on a small, busy Pi can take this long to give its first answer. */
  private static final long START_PATIENCE_NANOS = Clock.nanos(120);

  /** The rest of the lease is left for killing the process and claiming its lines. */
  private static final double SHARE_OF_LEASE = 0.6;

  private final Clock clock;
  private long heldPatience = START_PATIENCE_NANOS;
  private long idlePatience = START_PATIENCE_NANOS;
  private boolean held;
  private int callsThatMove;
  private long callsBegun;
  private boolean asking;
  private long overdue;
  private long unanswered;
  private long lookedAt;

  RobotWatch(Clock clock) {
    this.clock = clock;
    lookedAt = clock.now();
  }

  /** A frozen simulator holds no pin high, so it is given longer. */
  synchronized void connected(Wiring.Limits limits, boolean simulated) {
    heldPatience =
        Clock.nanos(
            Math.max(
                SHARE_OF_LEASE * limits.leaseSeconds(), simulated ? limits.freezeSeconds() : 0));
    idlePatience =
        Math.max(
            heldPatience, Clock.nanos(Math.max(IDLE_PATIENCE_SECONDS, limits.freezeSeconds())));
  }

  /** From before a call that may start the motors, the robot counts as held. */
  synchronized void beforeMotion() {
    callsThatMove++;
    held = true;
  }

  synchronized void afterMotion() {
    callsThatMove--;
    callsBegun++;
  }

  /** Sends one heartbeat, waits for its answer, and returns when the next is due. */
  long beat(Supplier<Vitals> robot) {
    long calls;
    synchronized (this) {
      asking = true;
      calls = callsBegun;
    }
    Vitals vitals = robot.get();
    synchronized (this) {
      asking = false;
      unanswered = 0;
      overdue = vitals.overdueNanos();
      // An answer from before such a call was over says nothing of what it did.
      held = vitals.held() || callsThatMove > 0 || calls != callsBegun;
      return clock.now() + pace();
    }
  }

  /** Call this every {@link #pace}. */
  synchronized boolean isFrozen() {
    long now = clock.now();
    // Time in which this process did not run either says nothing of the other.
    unanswered += asking ? Math.min(now - lookedAt, 2 * pace()) : 0;
    lookedAt = now;
    return overdue + unanswered >= (held ? heldPatience : idlePatience);
  }

  synchronized long pace() {
    return held ? BUSY_BEAT_NANOS : IDLE_BEAT_NANOS;
  }
}
