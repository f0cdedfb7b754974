package roverlab.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/**
 * A live run's steps on their way to disk. The control thread puts lines in a ring. One thread of
 * the log's own writes them and tells the listener, and others sync them, so that a slow card
 * delays neither the run nor its viewers.
 */
public final class StepLog implements Closeable {
  private static final int RING_LINES = 256;
  private static final int WAKE_EVERY_LINES = RING_LINES / 2;
  private static final int MOST_BYTES_TOLD = 1 << 14;
  private static final long SYNC_EVERY_NANOS = Duration.ofMillis(500).toNanos();
  private static final long TELL_EVERY_NANOS = Duration.ofMillis(40).toNanos();

  /** Shared by all logs, since a thread takes a tenth of a megabyte. */
  private static final ScheduledThreadPoolExecutor SYNCERS =
      new ScheduledThreadPoolExecutor(4, Thread.ofPlatform().name("step-sync").daemon().factory());

  static {
    SYNCERS.setRemoveOnCancelPolicy(true);
  }

  /** Hears of steps once they are in the file. When they come fast it hears only of some. */
  public interface Listener {
    void written(StepBatch batch);
  }

  private final DataFolder data;
  private final FileChannel channel;
  private final Thread writer;
  private final Future<?> syncing;
  private final AtomicReferenceArray<byte[]> ring = new AtomicReferenceArray<>(RING_LINES);
  private long bytesWritten;
  private long synced;
  private long toldAt = System.nanoTime();
  private @Nullable StepBatch untold;
  private volatile Listener listener = _ -> {};
  private volatile long appended;
  private volatile long written;
  private volatile long announced;
  private volatile long delayNanos;
  private volatile boolean closing;

  private volatile @Nullable RunEnded failure;
  private volatile @Nullable Thread waitingForRoom;

  StepLog(DataFolder data, Path file) throws IOException {
    this.data = data;
    this.channel = FileChannel.open(file, CREATE, WRITE, TRUNCATE_EXISTING);
    this.writer = Thread.ofPlatform().name("step-log").daemon().start(this::writeUntilClosed);
    this.syncing =
        SYNCERS.scheduleWithFixedDelay(
            this::syncAndCheckRoom, SYNC_EVERY_NANOS, SYNC_EVERY_NANOS, TimeUnit.NANOSECONDS);
  }

  public void tell(Listener hearing) {
    listener = hearing;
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
    ring.set((int) (n % RING_LINES), line);
    appended = n;
    if (n % WAKE_EVERY_LINES == 0) {
      LockSupport.unpark(writer);
    }
  }

  /** Has the listener told of every step so far, after this delay. */
  public void announce(Duration delay) {
    delayNanos = delay.toNanos();
    announced = appended;
    LockSupport.unpark(writer);
  }

  /** Why not every step reached the disk, if one did not. */
  public @Nullable RunEnded failure() {
    return failure;
  }

  private void writeUntilClosed() {
    try {
      OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 14);
      for (boolean last = false; !last; ) {
        LockSupport.parkNanos(4 * TELL_EVERY_NANOS);
        boolean wanted = announced > written;
        if (wanted) {
          LockSupport.parkNanos(delayNanos);
        }
        last = closing;
        drainTo(out);
        StepBatch batch = untold;
        if (batch != null && (wanted || last || System.nanoTime() - toldAt >= TELL_EVERY_NANOS)) {
          untold = null;
          toldAt = System.nanoTime();
          listener.written(batch);
        }
      }
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // Whatever ends this thread must end the run, which would otherwise wait for it.
      fail(e);
    }
  }

  private void drainTo(OutputStream out) throws IOException {
    long upTo = appended;
    if (upTo == written) {
      return;
    }
    long start = bytesWritten;
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    for (long n = written + 1; n <= upTo; n++) {
      byte[] line = ring.get((int) (n % RING_LINES));
      out.write(line);
      out.write('\n');
      bytesWritten += line.length + 1;
      if (bytesWritten - start <= MOST_BYTES_TOLD) {
        lines.write(line);
        lines.write('\n');
      }
    }
    out.flush();
    boolean whole = bytesWritten - start <= MOST_BYTES_TOLD;
    untold = new StepBatch(written, upTo, start, whole ? lines.toByteArray() : new byte[0]);
    written = upTo;
    LockSupport.unpark(waitingForRoom);
  }

  private synchronized void syncAndCheckRoom() {
    try {
      if (!closing) {
        sync();
        if (failure == null && data.freeBytes() < DataFolder.BYTES_TO_GO_ON) {
          failure = RunEnded.failed(Text.of("The disk is full."));
        }
      }
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      fail(e);
    }
  }

  private synchronized void sync() throws IOException {
    long upTo = written;
    if (synced < upTo) {
      channel.force(false);
      synced = upTo;
    }
  }

  private void fail(Throwable cause) {
    failure = RunEnded.failed(Text.of("The steps could not be written to disk: {0}", cause));
  }

  /** Returns once every line is synced, or has failed to be. */
  @Override
  public void close() {
    try (channel) {
      closing = true;
      syncing.cancel(false);
      LockSupport.unpark(writer);
      writer.join();
      sync();
    } catch (IOException e) {
      fail(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
