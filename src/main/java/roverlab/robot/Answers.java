package roverlab.robot;

/** Tells a sensor that is lost from one that missed a reading. */
final class Answers {
  private static final int MISSES_WHEN_LOST = 3;

  /** With no misses to count, the reader itself is stuck, or the whole process was paused. */
  private static final int PATIENCE_WITHOUT_MISSES = 5;

  private final Clock clock;
  private final long silentNanos;
  private boolean everHeard;
  private long heardAt;
  private int misses;

  Answers(Clock clock, double silentSeconds) {
    this.clock = clock;
    this.silentNanos = Clock.nanos(silentSeconds);
  }

  synchronized void note(boolean heard) {
    if (heard) {
      everHeard = true;
      heardAt = clock.now();
      misses = 0;
    } else {
      misses = Math.min(misses + 1, MISSES_WHEN_LOST);
    }
  }

  synchronized boolean lost() {
    long allowed = misses == MISSES_WHEN_LOST ? silentNanos : PATIENCE_WITHOUT_MISSES * silentNanos;
    return !everHeard || clock.now() - heardAt > allowed;
  }
}
