package roverlab.robot.simulated;

import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import roverlab.robot.Board;
import roverlab.robot.Clock;

/** The trigger and echo pins of an HC-SR04, which now and then loses even a good echo. */
final class FaultySonar implements Board.Output, Board.Input {
  private static final double LOST_SHARE = 0.03;
  private static final double METRES_PER_SECOND = 343;
  private static final long RISE_NANOS = Clock.nanos(0.0005);
  private static final double NO_ECHO_SECONDS = 0.038;

  private final DoubleSupplier metres;
  private final Clock clock;
  private final SplittableRandom random;
  private long risesAt;
  private long fallsAt;

  /** The distance is infinite when no echo would come back. */
  FaultySonar(DoubleSupplier metres, Clock clock, long seed) {
    this.metres = metres;
    this.clock = clock;
    this.random = new SplittableRandom(seed);
  }

  @Override
  public synchronized void set(boolean high) {
    if (!high) {
      double flight =
          random.nextDouble() < LOST_SHARE
              ? NO_ECHO_SECONDS
              : Math.min(NO_ECHO_SECONDS, 2 * metres.getAsDouble() / METRES_PER_SECOND);
      risesAt = clock.now() + RISE_NANOS;
      fallsAt = risesAt + Clock.nanos(flight);
    }
  }

  @Override
  public synchronized boolean high() {
    long now = clock.now();
    return now >= risesAt && now < fallsAt;
  }

  @Override
  public void onEdge(Consumer<Boolean> listener) {
    // Echoes are timed by polling, and a real pin's edges may all be lost too.
  }
}
