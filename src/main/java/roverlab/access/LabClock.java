package roverlab.access;

import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/**
 * The time that codes last by, in seconds. A Pi sets its wall clock whenever it finds a network, so
 * this one ticks steadily while the lab runs, and takes from the wall clock only how long the lab
 * was off. It never goes back.
 */
final class LabClock {
  private static final long JUMP_SECONDS = 10;
  private static final long NOTE_EVERY_SECONDS = 600;

  private final InstantSource steady;
  private final InstantSource wall;
  private final long offset;

  /** Both clocks at one moment. */
  record Reading(long lab, long wall) {}

  /** Goes on from the last reading that was stored, if any was. */
  LabClock(InstantSource steady, InstantSource wall, @Nullable Reading last) {
    this.steady = steady;
    this.wall = wall;
    offset = last == null ? 0 : last.lab + Math.max(0, seconds(wall) - last.wall) - seconds(steady);
  }

  long now() {
    return seconds(steady) + offset;
  }

  Reading read() {
    return new Reading(now(), seconds(wall));
  }

  /** Whether a restart from that reading could now go wrong by more than a few minutes. */
  boolean hasOutdated(@Nullable Reading last) {
    if (last == null) {
      return true;
    }
    long passed = now() - last.lab;
    return passed > NOTE_EVERY_SECONDS
        || Math.abs(seconds(wall) - last.wall - passed) > JUMP_SECONDS;
  }

  private static long seconds(InstantSource clock) {
    return clock.instant().getEpochSecond();
  }
}
