package roverlab.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/**
 * A live run's steps on their way to disk. The control thread puts lines in a ring; a thread of the
 * log's own writes and syncs them, and viewers read the ring without taking any lock.
 */
public final class StepLog implements Closeable {
  static final int RING_LINES = 256;
  private static final int WAKE_EVERY_LINES = RING_LINES / 2;
  private static final long SYNC_EVERY_NANOS = Duration.ofMillis(500).toNanos();

  /** Step {@code n}, whose line ends at byte {@code end} of the file. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared; a copy per step would be waste.
  record Line(long n, byte[] bytes, long end) {}

  private final DataFolder data;
  private final FileChannel channel;
  private final Thread writer;
  private final AtomicReferenceArray<Line> ring = new AtomicReferenceArray<>(RING_LINES);
  private long bytesAppended;
  private volatile long appended;
  private volatile long written;
  private volatile boolean closing;
  private volatile @Nullable RunEnded failure;
  private volatile @Nullable Thread waitingForRoom;
  private volatile CountDownLatch news = new CountDownLatch(1);

  StepLog(DataFolder data, Path file) throws IOException {
    this.data = data;
    this.channel = FileChannel.open(file, CREATE, WRITE, TRUNCATE_EXISTING);
    this.writer = Thread.ofPlatform().name("step-log").daemon().start(this::writeUntilClosed);
  }

  /**
   * Adds the next step's line, or ends the run if the disk has failed.
   *
   * @param mayWait false on a robot, which must never wait for a disk that has fallen behind
   */
  public void append(byte[] line, boolean mayWait) {
    long n = appended + 1;
    while (failure == null && n - written > RING_LINES) {
      if (!mayWait) {
        failure = RunEnded.failed(Text.of("The disk could not keep up with the robot."));
        break;
      }
      waitingForRoom = Thread.currentThread();
      LockSupport.unpark(writer);
      LockSupport.parkNanos(SYNC_EVERY_NANOS / 50);
    }
    RunEnded failed = failure;
    if (failed != null) {
      throw failed;
    }
    bytesAppended += line.length + 1;
    ring.set((int) (n % RING_LINES), new Line(n, line, bytesAppended));
    appended = n;
    if (n % WAKE_EVERY_LINES == 0) {
      LockSupport.unpark(writer);
    }
  }

  /** Wakes the viewers. Apart from {@link #append}, so that a fast run can do it less often. */
  public void announce() {
    CountDownLatch old = news;
    news = new CountDownLatch(1);
    old.countDown();
  }

  /** Wakes the viewers for good, once the run's end is recorded. */
  void announceEnd() {
    news.countDown();
  }

  /** Returns once there is a step after {@code n}, at the next announcement, or on time-out. */
  public void awaitNews(long n, Duration timeout) throws InterruptedException {
    CountDownLatch latch = news;
    if (appended <= n) {
      latch.await(timeout.toNanos(), TimeUnit.NANOSECONDS);
    }
  }

  public long steps() {
    return appended;
  }

  /** Why not every step reached the disk, if one did not. */
  public @Nullable RunEnded failure() {
    return failure;
  }

  /** Null once the line has left the ring; it is then in the file. */
  @Nullable Line recent(long n) {
    Line line = ring.get((int) (n % RING_LINES));
    return line != null && line.n == n ? line : null;
  }

  private void writeUntilClosed() {
    try (channel) {
      OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 14);
      long synced = 0;
      long syncedAt = System.nanoTime();
      boolean last = false;
      while (!last) {
        LockSupport.parkNanos(syncedAt + SYNC_EVERY_NANOS - System.nanoTime());
        last = closing;
        drainTo(out);
        if (last || System.nanoTime() - syncedAt >= SYNC_EVERY_NANOS) {
          syncedAt = System.nanoTime();
          if (synced < written) {
            channel.force(false);
            synced = written;
          }
          if (!last && failure == null && data.freeBytes() < DataFolder.BYTES_TO_GO_ON) {
            failure = RunEnded.failed(Text.of("The disk is full."));
          }
        }
      }
    } catch (IOException e) {
      failure = RunEnded.failed(Text.of("The steps could not be written to disk: {0}", e));
    }
  }

  private void drainTo(OutputStream out) throws IOException {
    long upTo = appended;
    for (long n = written + 1; n <= upTo; n++) {
      out.write(ring.get((int) (n % RING_LINES)).bytes);
      out.write('\n');
    }
    out.flush();
    written = upTo;
    LockSupport.unpark(waitingForRoom);
  }

  /** Returns once every line is synced, or has failed to be. */
  @Override
  public void close() {
    closing = true;
    LockSupport.unpark(writer);
    try {
      writer.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
