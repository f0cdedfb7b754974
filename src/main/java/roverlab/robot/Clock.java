package roverlab.robot;

import java.util.function.LongSupplier;

/** Monotonic time and the threads that wait on it. Tests put a scripted one in its place. */
public interface Clock {
  /** A task that runs again and again on a thread of its own. */
  interface Loop extends AutoCloseable {
    /** Runs the task now rather than when it asked. */
    void wake();

    /** Returns once the task has run for the last time. */
    @Override
    void close();
  }

  static long nanos(double seconds) {
    return (long) Math.ceil(seconds * 1e9);
  }

  static double seconds(long nanos) {
    return nanos / 1e9;
  }

  /** Nanoseconds since this clock was made. */
  long now();

  /** Waits until then, but may return early, as it does when the thread is unparked. */
  void park(long until);

  /** One turn of a busy wait. */
  void spin();

  /** Starts a task that returns the time at which it wants to run next. */
  Loop repeat(String name, LongSupplier task);

  default void sleep(long nanos) {
    long until = now() + nanos;
    while (now() < until) {
      park(until);
    }
  }
}
