package roverlab.robot;

import roverlab.robot.wiring.SensorWiring;

/** An HC-SR04. The echo is timed by polling: an edge event a millisecond late is 17 cm wrong. */
final class Sonar {
  /** The sensor answered, but heard nothing. It then holds its pin high for 38 ms or more. */
  static final double NO_ECHO = Double.POSITIVE_INFINITY;

  private static final double METRES_PER_NANO = 343 / 2.0 / 1e9;
  private static final long TRIGGER_NANOS = 10_000;

  /** The echo pin rises about half a millisecond after the trigger; some copies take longer. */
  private static final long LONGEST_RISE_NANOS = 10_000_000;

  /** A little past the 4 m that the sensor reaches. */
  private static final long LONGEST_ECHO_NANOS = 25_000_000;

  /** When the thread was interrupted at an edge, the distance is known less closely than this. */
  private static final double SHARP_METRES = 0.03;

  private final Board.Output trigger;
  private final Board.Input echo;
  private final Clock clock;
  private double last = Double.NaN;

  /** The edge that was last awaited came between these. */
  private long edgeAfter;

  private long edgeBefore;

  Sonar(SensorWiring.HcSr04 wiring, Board board, Clock clock) {
    this.trigger = board.output(wiring.trigger());
    this.echo = board.input(wiring.echo(), false);
    this.clock = clock;
  }

  /**
   * Metres, {@link #NO_ECHO}, or NaN when no pulse began. A ping that was interrupted changes the
   * last reading no more than it must.
   */
  double ping() {
    if (echo.high()) {
      return Double.NaN;
    }
    trigger.set(true);
    long pulseEnds = clock.now() + TRIGGER_NANOS;
    while (clock.now() < pulseEnds) {
      clock.spin();
    }
    long triggeredAt = clock.now();
    trigger.set(false);
    if (!await(true, triggeredAt, LONGEST_RISE_NANOS)) {
      return Double.NaN;
    }
    long roseAfter = edgeAfter;
    long roseBefore = edgeBefore;
    if (!await(false, roseBefore, LONGEST_ECHO_NANOS)) {
      last = NO_ECHO;
      return last;
    }
    double least = (edgeAfter - roseBefore) * METRES_PER_NANO;
    double most = (edgeBefore - roseAfter) * METRES_PER_NANO;
    if (most - least < SHARP_METRES) {
      last = least;
    } else if (Double.isFinite(last)) {
      last = Math.clamp(last, least, most);
    }
    return last;
  }

  /** Whether the echo pin reached that level in time. */
  private boolean await(boolean level, long from, long longest) {
    edgeAfter = from;
    while (true) {
      long before = clock.now();
      if (echo.high() == level) {
        edgeBefore = clock.now();
        return true;
      }
      if (before - from > longest) {
        return false;
      }
      edgeAfter = before;
      clock.spin();
    }
  }
}
