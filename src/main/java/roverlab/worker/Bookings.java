package roverlab.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;

/**
 * Sets memory aside for what is known to grow large. A class's learners then take turns, where
 * together they would fill the heap and nearly all be ended half way.
 */
public final class Bookings {
  private static final long SMALL_BYTES = 1 << 20;
  private static final Duration LOOK_EVERY = Duration.ofMillis(20);

  private final long mostBytes;
  private final List<Booking> granted = new ArrayList<>();
  private final List<Booking> waiting = new ArrayList<>();

  /** Close it on letting go. */
  public final class Booking implements AutoCloseable {
    private final Person by;
    private final long bytes;

    private Booking(Person by, long bytes) {
      this.by = by;
      this.bytes = bytes;
    }

    @Override
    public void close() {
      if (bytes > SMALL_BYTES) {
        release(this);
      }
    }
  }

  Bookings(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  /** Waits for room; with no patience given, until the checkpoint throws. */
  Booking book(Person by, long bytes, @Nullable Duration patience, Runnable checkpoint) {
    Booking booking = new Booking(by, bytes);
    long since = System.nanoTime();
    try {
      while (bytes > SMALL_BYTES && !grant(booking)) {
        if (patience != null && System.nanoTime() - since >= patience.toNanos()) {
          throw new Refusal(
              Refusal.Kind.TOO_MANY,
              Text.of(
                  "Other runs are using the memory that this learner needs. Try again when one has ended, or choose another learner."));
        }
        LockSupport.parkNanos(LOOK_EVERY.toNanos());
        checkpoint.run();
      }
      return booking;
    } catch (RuntimeException | OutOfMemoryError e) {
      booking.close();
      throw e;
    }
  }

  private synchronized boolean grant(Booking booking) {
    if (!waiting.contains(booking)) {
      waiting.add(booking);
    }
    boolean fits =
        granted.isEmpty()
            || granted.stream().mapToLong(each -> each.bytes).sum() + booking.bytes <= mostBytes;
    boolean ownersFirst = booking.by.role() == Role.OWNER && bytesOf(booking.by) == 0;
    if (ownersFirst || (fits && booking.equals(nextInLine()))) {
      waiting.remove(booking);
      granted.add(booking);
      return true;
    }
    return false;
  }

  /** Of those who hold least, whoever has waited longest. */
  private @Nullable Booking nextInLine() {
    return waiting.stream()
        .filter(this::isWithinShare)
        .min(Comparator.comparingLong(each -> bytesOf(each.by)))
        .orElse(null);
  }

  private boolean isWithinShare(Booking booking) {
    long own = bytesOf(booking.by);
    return own == 0 || booking.by.role() == Role.OWNER || own + booking.bytes <= mostBytes / 2;
  }

  private long bytesOf(Person person) {
    return granted.stream()
        .filter(each -> each.by.account().equals(person.account()))
        .mapToLong(each -> each.bytes)
        .sum();
  }

  private synchronized void release(Booking booking) {
    waiting.remove(booking);
    granted.remove(booking);
  }
}
