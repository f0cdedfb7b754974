package roverlab.robot;

import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/**
 * Driving by hand over a network. A command lasts only a moment, so letting go and losing the link
 * both stop the robot. It also quotes the stamp of the last answer that its sender saw, and expires
 * from then: one that was held up on the way cannot start the robot after its sender let go.
 */
public final class HandDrive {
  private static final double LEASE_SECONDS = 0.45;

  /** How long after their last command a driver still has the robot. */
  public static final double KEPT_SECONDS = LEASE_SECONDS + Latch.IDLE_SECONDS;

  private static final long LEASE_NANOS = Clock.nanos(LEASE_SECONDS);
  private static final long NANOS_PER_STAMP = 1_000_000;

  private final Latch latch;
  private final Sensors sensors;
  private final Clock clock;
  private Latch.@Nullable Grip grip;
  private String driver = "";

  HandDrive(Latch latch, Sensors sensors, Clock clock) {
    this.latch = latch;
    this.sensors = sensors;
    this.clock = clock;
  }

  public static Text label(Text driver) {
    return Text.of("{0} is driving by hand.", driver);
  }

  /** Stops the motors and frees the robot, if someone is driving it. */
  public synchronized void release() {
    if (grip != null) {
      grip.close();
    }
  }

  /** Milliseconds on the robot's clock. */
  public long stamp() {
    return clock.now() / NANOS_PER_STAMP;
  }

  /**
   * Drives for a moment, unless that would push on something.
   *
   * @param seen the last stamp that the driver saw; null counts as now
   * @return whether this command began the driver's turn
   */
  public synchronized boolean drive(String driverId, Text who, Drive drive, @Nullable Long seen) {
    Latch.Grip held = grip;
    boolean begins = held == null || held.isOver() || !driver.equals(driverId);
    if (held == null || begins) {
      if (drive == Drive.STOP) {
        return false;
      }
      held = latch.take(who, Latch.Silence.RELEASES);
      grip = held;
      driver = driverId;
    }
    // A stamp from the future was made before a restart.
    long from = seen == null ? clock.now() : seen > stamp() ? -LEASE_NANOS : seen * NANOS_PER_STAMP;
    long expiry = from + LEASE_NANOS;
    Drive made = expiry <= clock.now() || sensors.blocks(drive.wheels()) ? Drive.STOP : drive;
    try {
      held.driveUntil(made.left, made.right, expiry);
    } catch (RunEnded ended) {
      throw new Refusal(Refusal.Kind.CONFLICT, ended.reason());
    }
    return begins;
  }
}
