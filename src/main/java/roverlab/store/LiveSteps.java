package roverlab.store;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The latest steps of a run that another process writes. Viewers who keep up read them here; the
 * others learn from here where to begin in the file.
 */
public final class LiveSteps {
  private static final int MOST_BYTES = 40 << 10;
  private static final int BYTES_OF_AN_ENTRY = 128;

  /** Not a skip list, whose dead nodes would keep each later one from the young collections. */
  private final TreeMap<Long, StepBatch> batches = new TreeMap<>();

  private int bytes;
  private volatile long steps;
  private volatile CountDownLatch news = new CountDownLatch(1);

  /** From one thread at a time. */
  public void add(StepBatch batch) {
    keep(batch);
    steps = batch.last();
    CountDownLatch old = news;
    news = new CountDownLatch(1);
    old.countDown();
  }

  private synchronized void keep(StepBatch batch) {
    batches.put(batch.after(), batch);
    bytes += sizeOf(batch);
    while (bytes > MOST_BYTES) {
      bytes -= sizeOf(batches.pollFirstEntry().getValue());
    }
  }

  private static int sizeOf(StepBatch batch) {
    return BYTES_OF_AN_ENTRY + batch.lines().length;
  }

  /** Wakes the viewers for good. */
  void end() {
    news.countDown();
  }

  /** Returns once there is a step after {@code n}, at the run's end, or on time-out. */
  public void awaitNews(long n, Duration timeout) throws InterruptedException {
    CountDownLatch latch = news;
    if (steps <= n) {
      boolean _ = latch.await(timeout.toNanos(), TimeUnit.NANOSECONDS);
    }
  }

  public long steps() {
    return steps;
  }

  /** A step at or after {@code n} that is quick to reach. */
  public synchronized long easyStart(long n) {
    StepBatch before = batchAt(n);
    Long next = batches.ceilingKey(n);
    return (before != null && before.last() >= n) || next == null ? n : next;
  }

  /** The latest batch that begins at or before step {@code n} + 1. */
  synchronized @Nullable StepBatch batchAt(long n) {
    Map.Entry<Long, StepBatch> entry = batches.floorEntry(n);
    return entry == null ? null : entry.getValue();
  }
}
