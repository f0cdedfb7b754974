package roverlab.script;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/** Holds a script's one pending request for the thread that conducts its runs. */
public final class Inbox implements Requests {
  /** A simulated run holds up nobody, so its script may be away for a lunch. */
  public static final Duration PATIENCE_IN_THE_SIMULATOR = Duration.ofHours(2);

  public static final Duration PATIENCE_ON_THE_ROBOT = Duration.ofSeconds(10);

  static final Duration LOOK_EVERY = Duration.ofMillis(50);

  private final AtomicReference<@Nullable Request> pending = new AtomicReference<>();
  private volatile @Nullable Thread reader;

  @Override
  public void request(Request request) {
    pending.set(request);
    LockSupport.unpark(reader);
  }

  boolean hasRequest() {
    return pending.get() != null;
  }

  /** Null if none comes in time. {@code check} runs meanwhile, and may end the wait by throwing. */
  public @Nullable Request poll(Duration patience, Runnable check) {
    reader = Thread.currentThread();
    long giveUpAt = System.nanoTime() + patience.toNanos();
    while (true) {
      check.run();
      Request request = pending.getAndSet(null);
      long left = giveUpAt - System.nanoTime();
      if (request != null || left <= 0) {
        return request;
      }
      LockSupport.parkNanos(Math.min(left, LOOK_EVERY.toNanos()));
    }
  }

  /** Ends the run if none comes in time. */
  public Request take(Duration patience, Runnable check) {
    Request request = poll(patience, check);
    if (request == null) {
      throw RunEnded.stopped(silentFor(patience));
    }
    return request;
  }

  public static Text silentFor(Duration patience) {
    return Text.of("Its script was silent for {0} s.", patience.toMillis() / 1000.0);
  }
}
