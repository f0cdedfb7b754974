package roverlab.process;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Collects the server's garbage early. Left to itself the collector first fills the whole heap,
 * which is sized for the worst that visitors may ask, and a small Pi has no such room to spare.
 */
public final class Garbage implements AutoCloseable {
  private static final Duration LOOK_EVERY = Duration.ofMillis(500);

  /** Both are over what the young generation holds, which its own quick collections clear. */
  private static final long BYTES_AT_REST = 24 << 20;

  private static final long BYTES_WHILE_DRIVING = 32 << 20;

  private final Thread thread;

  /** A full collection can hold up a stop, so one is put off while the robot is in use. */
  public Garbage(BooleanSupplier robotIsFree) {
    thread = Thread.ofPlatform().name("garbage").daemon().start(() -> watch(robotIsFree));
  }

  /** The bytes in this process's heap, live or not. */
  public static long usedBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static void watch(BooleanSupplier robotIsFree) {
    long live = usedBytes();
    try {
      while (true) {
        Thread.sleep(LOOK_EVERY);
        long grown = usedBytes() - live;
        if (grown > BYTES_WHILE_DRIVING || (grown > BYTES_AT_REST && robotIsFree.getAsBoolean())) {
          System.gc();
          live = usedBytes();
        } else if (grown < 0) {
          live += grown;
        }
      }
    } catch (InterruptedException closing) {
      // The lab is shutting down.
    }
  }

  @Override
  public void close() {
    thread.interrupt();
  }
}
