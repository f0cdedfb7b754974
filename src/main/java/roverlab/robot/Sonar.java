package roverlab.robot;

import roverlab.robot.wiring.SensorWiring;

/** An HC-SR04. The echo is timed by polling: an edge event a millisecond late is 17 cm wrong. */
final class Sonar {
  private static final double METRES_PER_NANO = 343 / 2.0 / 1e9;
  private static final long TRIGGER_NANOS = 10_000;

  /** The echo pin rises about half a millisecond after the trigger; some copies take longer. */
  private static final long LONGEST_RISE_NANOS = 10_000_000;

  /** A longer gap between two polls around an edge means that the thread was interrupted. */
  private static final long LONGEST_GAP_NANOS = 100_000;

  private static final int MOST_DISCARDED = 3;

  private final Board.Output trigger;
  private final Board.Input echo;
  private final double maxMetres;
  private final Clock clock;
  private boolean blurred;
  private int discarded;
  private double last = Double.NaN;

  Sonar(SensorWiring.HcSr04 wiring, Board board, Clock clock) {
    this.trigger = board.output(wiring.trigger());
    this.echo = board.input(wiring.echo(), false);
    this.maxMetres = wiring.maxMetres();
    this.clock = clock;
  }

  /** Metres, or NaN when no echo pulse began. */
  double ping() {
    if (echo.high()) {
      return Double.NaN;
    }
    blurred = false;
    trigger.set(true);
    long pulseEnds = clock.now() + TRIGGER_NANOS;
    while (clock.now() < pulseEnds) {
      clock.spin();
    }
    long triggeredAt = clock.now();
    trigger.set(false);
    long roseAt = await(true, triggeredAt, LONGEST_RISE_NANOS);
    if (roseAt < 0) {
      return Double.NaN;
    }
    long fellAt = await(false, roseAt, (long) (maxMetres / METRES_PER_NANO));
    if (blurred && !Double.isNaN(last) && discarded < MOST_DISCARDED) {
      discarded++;
    } else {
      discarded = 0;
      last = fellAt < 0 ? maxMetres : (fellAt - roseAt) * METRES_PER_NANO;
    }
    return last;
  }

  /** When the echo pin reached that level, or −1 if it did not in time. */
  private long await(boolean level, long from, long longest) {
    long lastWithout = from;
    while (true) {
      long before = clock.now();
      if (echo.high() == level) {
        long now = clock.now();
        blurred |= now - lastWithout > LONGEST_GAP_NANOS;
        return now;
      }
      if (before - from > longest) {
        return -1;
      }
      lastWithout = before;
      clock.spin();
    }
  }
}
