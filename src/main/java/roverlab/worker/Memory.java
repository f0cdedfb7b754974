package roverlab.worker;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import roverlab.process.Garbage;

/** Keeps room in the worker's heap, by ending the largest job before any allocation fails. */
final class Memory {
  private static final double LOOK_AT_SHARE = 0.8;
  private static final double KEEP_UNDER_SHARE = 0.65;
  private static final long WORKERS_OWN_BYTES = 14 << 20;
  private static final Duration TIME_TO_LET_GO = Duration.ofSeconds(2);

  private record Measured(Work.Held held, long bytes) {}

  private Memory() {}

  /** What jobs may hold between them without any being ended. */
  static long bookableBytes() {
    return (long) (KEEP_UNDER_SHARE * Runtime.getRuntime().maxMemory()) - WORKERS_OWN_BYTES;
  }

  static void makeRoom(List<Work> jobs, LruCache<Object> cache) throws InterruptedException {
    if (usedShare() < LOOK_AT_SHARE) {
      return;
    }
    jobs.forEach(job -> job.pause(true));
    if (isShort()) {
      cache.clear();
      if (isShort()) {
        endLargest(jobs);
      }
    }
  }

  private static boolean isShort() {
    System.gc();
    return usedShare() > KEEP_UNDER_SHARE;
  }

  private static double usedShare() {
    return (double) Garbage.usedBytes() / Runtime.getRuntime().maxMemory();
  }

  private static void endLargest(List<Work> jobs) throws InterruptedException {
    List<Measured> all =
        jobs.stream()
            .flatMap(job -> job.held().stream())
            .map(held -> new Measured(held, held.bytes()))
            .toList();
    if (all.stream().mapToLong(Measured::bytes).sum() > Garbage.usedBytes() / 2) {
      Work.Held largest = Collections.max(all, Comparator.comparingLong(Measured::bytes)).held;
      largest.evict();
      await(largest::isGone);
      return;
    }
    // Most of the heap belongs to jobs that have not said what they hold: the busiest goes.
    Optional<Work> busiest =
        jobs.stream()
            .filter(job -> job.held().isEmpty() && job.cancelled() == null)
            .max(Comparator.comparingDouble(job -> job.use));
    if (busiest.isPresent()) {
      busiest.get().cancel(Work.outOfMemory());
      await(() -> busiest.get().busyThreads() + busiest.get().pausedThreads() == 0);
    }
  }

  private static void await(BooleanSupplier done) throws InterruptedException {
    long giveUpAt = System.nanoTime() + TIME_TO_LET_GO.toNanos();
    do {
      Thread.sleep(5);
    } while (!done.getAsBoolean() && System.nanoTime() - giveUpAt < 0);
  }
}
