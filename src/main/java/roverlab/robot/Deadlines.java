package roverlab.robot;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/** When one holder's turn ends. No command outlasts these. Used under the {@link Latch}'s lock. */
final class Deadlines {
  /** Once its length is up and its motors are off, a run has this long to record its last step. */
  private static final long WIND_UP_NANOS = Clock.nanos(5);

  private static final Text OVERDUE =
      Text.of("Its time ran out while the learner gave no command.");

  private long origin;
  private boolean commanded;
  private boolean resting;
  private long restedUntil = Long.MIN_VALUE;
  private @Nullable Limit limit;
  private long unwatchedAt = Line.NEVER;
  private Text unwatched = OVERDUE;
  private long finishAt = Line.NEVER;

  Deadlines(long takenAt) {
    origin = takenAt;
  }

  /** Limits count from the first command, so that a run as long as its limit can finish. */
  void commanded(long now) {
    if (resting) {
      resting = false;
      restedUntil = now;
    }
    if (!commanded) {
      commanded = true;
      origin = now;
    }
  }

  /** It stands still on purpose, as for a script that is thinking, and so has not hung. */
  void rests(long now) {
    commanded(now);
    resting = true;
  }

  void limit(List<Limit> limits) {
    limit = limits.stream().min(Comparator.comparingDouble(Limit::seconds)).orElse(null);
  }

  void unwatched(long at, Text reason) {
    unwatchedAt = at;
    unwatched = reason;
  }

  void finishAt(long at) {
    finishAt = at;
  }

  /** From then on the motors stay off. */
  long motorsOffAt() {
    return Math.min(finishAt, Math.min(limitAt(), unwatchedAt));
  }

  /** Then the turn is ended for its holder. */
  long endsAt() {
    long limitAt = limitAt();
    boolean finishes = finishAt != Line.NEVER && finishAt <= limitAt;
    if (!finishes) {
      return Math.min(unwatchedAt, limitAt);
    }
    long overdueAt = Math.max(finishAt, restedUntil) + WIND_UP_NANOS;
    return Math.min(unwatchedAt, resting ? Math.max(overdueAt, limitAt) : overdueAt);
  }

  Text reason() {
    long at = endsAt();
    return at == unwatchedAt
        ? unwatched
        : limit != null && at >= limitAt() ? limit.reason() : OVERDUE;
  }

  private long limitAt() {
    return limit == null ? Line.NEVER : origin + Clock.nanos(limit.seconds());
  }
}
