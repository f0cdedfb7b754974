package roverlab.robot;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** The machine's monotonic clock, which setting the date does not move. */
public final class SystemClock implements Clock {
  private final long origin = System.nanoTime();

  @Override
  public long now() {
    return System.nanoTime() - origin;
  }

  @Override
  public void park(long until) {
    LockSupport.parkNanos(until - now());
  }

  @Override
  public void spin() {
    Thread.onSpinWait();
  }

  @Override
  public Loop repeat(String name, LongSupplier task) {
    AtomicBoolean open = new AtomicBoolean(true);
    // A platform thread: virtual ones would queue behind simulations and viewers.
    Thread thread =
        Thread.ofPlatform()
            .name(name)
            .daemon()
            .start(
                () -> {
                  while (open.get()) {
                    park(task.getAsLong());
                  }
                });
    return new Loop() {
      @Override
      public void wake() {
        LockSupport.unpark(thread);
      }

      @Override
      public void close() {
        open.set(false);
        wake();
        try {
          thread.join();
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
        }
      }
    };
  }
}
