package roverlab.store;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The latest steps of a run that another process writes. Viewers who keep up read them here,
 * without a lock; the others learn from here where to begin in the file.
 */
public final class LiveSteps {
  private static final int MOST_BYTES = 1 << 16;
  private static final int BYTES_OF_AN_ENTRY = 128;

  private final ConcurrentSkipListMap<Long, StepBatch> batches = new ConcurrentSkipListMap<>();
  private int bytes;
  private volatile long steps;
  private volatile CountDownLatch news = new CountDownLatch(1);

  /** From one thread at a time. */
  public void add(StepBatch batch) {
    batches.put(batch.after(), batch);
    bytes += sizeOf(batch);
    while (bytes > MOST_BYTES) {
      bytes -= sizeOf(batches.pollFirstEntry().getValue());
    }
    steps = batch.last();
    CountDownLatch old = news;
    news = new CountDownLatch(1);
    old.countDown();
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
  public long easyStart(long n) {
    StepBatch before = batchAt(n);
    Long next = batches.ceilingKey(n);
    return (before != null && before.last() >= n) || next == null ? n : next;
  }

  /** The latest batch that begins at or before step {@code n} + 1. */
  @Nullable StepBatch batchAt(long n) {
    Map.Entry<Long, StepBatch> entry = batches.floorEntry(n);
    return entry == null ? null : entry.getValue();
  }
}
