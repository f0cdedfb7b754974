package roverlab.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Step;
import roverlab.core.Text;

/**
 * A place in a run's steps. It reads the live steps when it can and the file when it must, so
 * downloads, late viewers and slow viewers are all the same thing.
 */
public final class StepCursor implements AutoCloseable {
  private static final int MAX_LINE_BYTES = 1 << 15;

  private static final int BYTES_OF_A_TURN = 1 << 16;

  private final RunFolder folder;
  private final StepCodec codec;
  private @Nullable LiveSteps live;
  private long knownSteps = -1;
  private long n;

  /** The last step whose place in the file is known, and that place. */
  private long offsetStep;

  private long offset;
  private @Nullable LineReader file;

  StepCursor(RunFolder folder, RunRecord run, @Nullable LiveSteps live, long after) {
    this.folder = folder;
    this.codec = new StepCodec(run.setup().shape());
    this.n = after;
    update(run, live);
  }

  /** Follows the run as it starts and ends. */
  public void update(RunRecord run, @Nullable LiveSteps log) {
    RunSummary summary = run.summary();
    knownSteps = summary == null ? -1 : summary.steps();
    live = log;
  }

  /** The number of the step last returned. */
  public long position() {
    return n;
  }

  public void skipTo(long after) {
    n = Math.max(n, after);
  }

  /** The next step as a line of JSON; null if there is none, or none yet. */
  public byte @Nullable [] nextLine() {
    LiveSteps log = live;
    if (knownSteps >= 0 ? n >= knownSteps : log != null && n >= log.steps()) {
      return null;
    }
    StepBatch batch = log == null ? null : log.batchAt(n);
    if (batch != null
        && (batch.after() > offsetStep || (batch.last() > n && batch.lines().length > 0))) {
      close();
      if (batch.after() > offsetStep) {
        offsetStep = batch.after();
        offset = batch.offset();
      }
      if (batch.last() > n && batch.lines().length > 0) {
        return fromBatch(batch);
      }
    }
    try {
      return fromFile();
    } catch (IOException e) {
      throw damaged(offsetStep + 1, e);
    }
  }

  public @Nullable Step next() {
    byte[] line = nextLine();
    try {
      return line == null ? null : codec.decode(line, n);
    } catch (IOException e) {
      throw damaged(n, e);
    }
  }

  private byte[] fromBatch(StepBatch batch) {
    byte[] lines = batch.lines();
    int start;
    int end;
    do {
      start = (int) (offset - batch.offset());
      end = start;
      while (lines[end] != '\n') {
        end++;
      }
      offset += end - start + 1;
    } while (++offsetStep <= n);
    n = offsetStep;
    return Arrays.copyOfRange(lines, start, end);
  }

  private byte @Nullable [] fromFile() throws IOException {
    LineReader reader = file;
    if (reader == null) {
      if (knownSteps < 0 && !folder.hasSteps()) {
        return null;
      }
      InputStream in = folder.openSteps();
      reader = new LineReader(in, MAX_LINE_BYTES);
      file = reader;
      for (long left = offset; left > 0; left -= BYTES_OF_A_TURN) {
        in.skipNBytes(Math.min(left, BYTES_OF_A_TURN));
        giveWay();
      }
    }
    while (true) {
      byte[] line = reader.next();
      if (line == null) {
        close();
        if (knownSteps >= 0) {
          throw new IOException("the file ends early");
        }
        return null;
      } else if (!looksLikeJson(line)) {
        throw new IOException("the line is not JSON");
      }
      if (offset / BYTES_OF_A_TURN != (offset + line.length + 1) / BYTES_OF_A_TURN) {
        giveWay();
      }
      offset += line.length + 1;
      if (++offsetStep > n) {
        n = offsetStep;
        return line;
      }
    }
  }

  /**
   * Nothing pre-empts a virtual thread, so a few viewers who skip far into a long run would hold up
   * all the others, and go on doing so after they had left.
   */
  @SuppressWarnings("ThreadPriorityCheck") // On a virtual thread it does give up the carrier.
  private void giveWay() {
    if (Thread.currentThread().isVirtual()) {
      Thread.yield();
      if (Thread.currentThread().isInterrupted()) {
        close();
        throw new CancellationException();
      }
    }
  }

  /** Lines go to viewers unparsed, so the cheap part of the check is made here. */
  private static boolean looksLikeJson(byte[] line) {
    int last = line.length - 1;
    return last > 1
        && line[0] == '{'
        && (line[last] == '}' || (line[last] == '\r' && line[last - 1] == '}'));
  }

  private Refusal damaged(long step, IOException cause) {
    close();
    String why = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    return folder.damaged(Text.of("Run {0} is damaged at step {1}: {2}", folder.id(), step, why));
  }

  /** Lets go of the file. The cursor keeps its place, and may be read again. */
  @Override
  public void close() {
    LineReader reader = file;
    file = null;
    try {
      if (reader != null) {
        reader.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
