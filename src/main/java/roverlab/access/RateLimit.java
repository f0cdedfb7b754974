package roverlab.access;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.Objects;

/** Lets each key have a burst of tries, and then one more per interval. */
public final class RateLimit {
  private static final int MAX_KEYS = 4096;

  private final InstantSource clock;
  private final Duration interval;
  private final Duration allowance;

  /** When each key will have its whole burst again; the key idle longest comes first. */
  private final LinkedHashMap<String, Instant> rested = new LinkedHashMap<>();

  public RateLimit(InstantSource clock, int burst, Duration interval) {
    this.clock = clock;
    this.interval = interval;
    allowance = interval.multipliedBy(burst);
  }

  /** A refused try costs nothing, so nobody is kept out for longer than one interval. */
  public synchronized boolean tryTake(String key) {
    Instant now = clock.instant();
    Instant before = Objects.requireNonNullElse(rested.get(key), now);
    Instant after = (before.isAfter(now) ? before : now).plus(interval);
    if (after.isAfter(now.plus(allowance))) {
      return false;
    }
    rested.putLast(key, after);
    if (rested.size() > MAX_KEYS) {
      rested.pollFirstEntry();
    }
    return true;
  }

  public synchronized void giveBack(String key) {
    rested.computeIfPresent(key, (_, at) -> at.minus(interval));
  }
}
