package roverlab.robot;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.robot.wiring.SensorWiring;

/** The latest word from one sensor. Its own thread writes; anyone reads. */
public final class Probe {
  /** A switch that closes again this soon after opening is only bouncing. */
  static final long BOUNCE_NANOS = Clock.nanos(0.05);

  /** Keeps noise around a distance threshold from reading as many events. */
  private static final double HYSTERESIS_METRES = 0.01;

  private final SensorWiring wiring;
  private final Clock clock;
  private final Runnable onChange;
  private final Answers answers;
  private volatile boolean obstacle;
  private volatile boolean touching;
  private volatile boolean onLine;
  private volatile boolean echoLost;
  private volatile double metres = Double.NaN;
  private final AtomicLong bumps = new AtomicLong();
  private final AtomicLong changes = new AtomicLong();
  private long lastTouchAt = -BOUNCE_NANOS;

  Probe(SensorWiring wiring, Clock clock, double silentSeconds, Runnable onChange) {
    this.wiring = wiring;
    this.clock = clock;
    this.onChange = onChange;
    this.answers = new Answers(clock, silentSeconds);
  }

  public SensorWiring wiring() {
    return wiring;
  }

  public boolean obstacle() {
    return obstacle;
  }

  public boolean touching() {
    return touching;
  }

  public boolean onLine() {
    return onLine;
  }

  /**
   * Whether something is nearer than this. An infrared sensor has its own range, set by a screw.
   */
  boolean within(double range) {
    return wiring instanceof SensorWiring.Ranger ? echoLost || metres < range : obstacle;
  }

  /** Whether it is a switch of any kind, and is on. */
  public boolean isOn() {
    return wiring instanceof SensorWiring.Switch && (obstacle || touching || onLine);
  }

  /** NaN for a switch, and before the first reading. */
  public double metres() {
    return metres;
  }

  /** Whether a sonar has stopped hearing echoes, so that its distance is a cautious guess. */
  public boolean echoLost() {
    return echoLost;
  }

  /** How often contact has begun, so that a brief one shows after it is over. */
  public long bumps() {
    return bumps.get();
  }

  /** How often it has changed between triggered and not. */
  public long changes() {
    return changes.get();
  }

  /**
   * What is wrong and what to check. A switch cannot be told from a loose wire, so never has one.
   */
  public @Nullable Text problem() {
    if (wiring instanceof SensorWiring.Switch || !answers.lost()) {
      return null;
    }
    return wiring instanceof SensorWiring.HcSr04
        ? Text.of(
            "{0} gives no echo. Check its 5 V and ground, both wires, and the divider on the echo.",
            wiring.label())
        : Text.of(
            "{0} gives no reading. Check its power and signal wire, and the ADS1115's SDA (GPIO 2) and SCL (GPIO 3).",
            wiring.label());
  }

  synchronized void switched(boolean active) {
    if (wiring instanceof SensorWiring.Line && active != onLine) {
      onLine = active;
      changes.incrementAndGet();
    }
    set(active && wiring.seesObstacles(), active && wiring.feelsContact());
  }

  /** Takes a distance, or NaN when the sensor did not answer. */
  synchronized void measured(SensorWiring.Ranger ranger, double distance) {
    answers.note(!Double.isNaN(distance));
    if (!Double.isNaN(distance)) {
      ranged(ranger, distance, false);
    }
  }

  /** Takes what {@link Sonar#ping} gave. */
  synchronized void pinged(
      SensorWiring.Ranger ranger, double ping, Echoes echoes, Travel.Sums travel) {
    answers.note(!Double.isNaN(ping));
    echoes.add(ping, travel);
    echoLost = echoes.lost();
    ranged(ranger, echoes.metres(), echoes.held());
  }

  private void ranged(SensorWiring.Ranger ranger, double distance, boolean held) {
    metres = Math.min(distance, ranger.maxMetres());
    set(
        nearer(ranger.obstacleMetres(), obstacle) || (echoLost && ranger.seesObstacles()),
        nearer(ranger.contactMetres(), touching) || (held && ranger.feelsContact()));
  }

  private boolean nearer(@Nullable Double threshold, boolean was) {
    return threshold != null && metres < threshold + (was ? HYSTERESIS_METRES : 0);
  }

  private void set(boolean seen, boolean felt) {
    if (seen == obstacle && felt == touching) {
      return;
    }
    if (felt != touching) {
      long now = clock.now();
      if (felt && now - lastTouchAt >= BOUNCE_NANOS) {
        bumps.incrementAndGet();
      }
      lastTouchAt = now;
    }
    obstacle = seen;
    touching = felt;
    changes.incrementAndGet();
    onChange.run();
  }
}
