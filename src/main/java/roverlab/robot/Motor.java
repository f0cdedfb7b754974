package roverlab.robot;

import java.util.List;
import roverlab.robot.wiring.Bridge;
import roverlab.robot.wiring.MotorWiring;

/** One motor: trim, inversion, and a rest before it reverses. */
final class Motor {
  private final Bridge bridge;
  private final List<Line> lines;
  private final double scale;
  private final long deadNanos;
  private final double[] duties;
  private double speed;
  private int turning;
  private int lastTurned;
  private long restingSince;

  /** The lines are in the order of the bridge's pins. */
  Motor(Bridge bridge, MotorWiring common, List<Line> lines) {
    this.bridge = bridge;
    this.lines = lines;
    this.scale = common.power() * bridge.trim() * (bridge.invert() ? -1 : 1);
    this.deadNanos = Clock.nanos(common.deadSeconds());
    this.duties = new double[lines.size()];
  }

  /** From −1 to 1; takes effect at the next {@link #update}. */
  void want(double share) {
    speed = Math.clamp(share, -1, 1);
  }

  /** Brings the lines up to date, and returns when it must next be called. */
  long update(long now) {
    int wanted = (int) Math.signum(speed);
    if (turning != wanted) {
      rest(now);
    }
    long restEnds = restingSince + deadNanos;
    boolean waiting = wanted != 0 && wanted == -lastTurned && now < restEnds;
    if (wanted != 0 && !waiting) {
      turning = wanted;
      lastTurned = wanted;
    }
    bridge.duties(turning == 0 ? 0 : speed * scale, duties);
    // Enable falls first and rises last, so that no mix of old and new levels carries current.
    for (int i = duties.length - 1; i >= 0; i--) {
      if (duties[i] == 0) {
        lines.get(i).apply(0, now);
      }
    }
    long next = waiting ? restEnds : Line.NEVER;
    for (int i = 0; i < duties.length; i++) {
      next = Math.min(next, lines.get(i).apply(duties[i], now));
    }
    return next;
  }

  void rest(long now) {
    if (turning != 0) {
      turning = 0;
      restingSince = now;
    }
  }
}
