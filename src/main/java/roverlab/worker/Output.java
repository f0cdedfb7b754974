package roverlab.worker;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A job's bytes on their way to the caller, who takes them a chunk at a time. */
final class Output extends OutputStream {
  private static final int CHUNK_BYTES = 1 << 15;
  private static final long LOOK_EVERY_MILLIS = 50;

  private final Runnable checkpoint;
  private final ByteArrayOutputStream chunk = new ByteArrayOutputStream();
  private byte @Nullable [] ready;
  private boolean ended;

  Output(Runnable checkpoint) {
    this.checkpoint = checkpoint;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      int part = Math.min(length - done, CHUNK_BYTES - chunk.size());
      chunk.write(bytes, offset + done, part);
      done += part;
      if (chunk.size() == CHUNK_BYTES) {
        handOver();
      }
    }
  }

  /** Only full chunks go early, so that a job that is refused near its start has sent nothing. */
  void handOver() {
    while (chunk.size() > 0) {
      checkpoint.run();
      synchronized (this) {
        if (ready == null) {
          ready = chunk.toByteArray();
          chunk.reset();
          notifyAll();
        } else {
          await();
        }
      }
    }
  }

  synchronized void end() {
    ended = true;
    notifyAll();
  }

  /** Empty once there is no more. */
  synchronized byte[] take() {
    while (ready == null && !ended) {
      await();
    }
    byte[] taken = ready == null ? new byte[0] : ready;
    ready = null;
    notifyAll();
    return taken;
  }

  @SuppressWarnings("WaitNotInLoop") // Both callers loop.
  private void await() {
    try {
      wait(LOOK_EVERY_MILLIS);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
