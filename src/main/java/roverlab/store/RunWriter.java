package roverlab.store;

import java.io.IOException;
import java.nio.file.Files;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Policy;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/** The one writer of a running run: it holds the run's lock until the end is recorded. */
public final class RunWriter {
  private static final Logger LOG = LoggerFactory.getLogger(RunWriter.class);

  private final RunFolder folder;
  private final WriterLock lock;
  private final StepLog log;
  private final Runnable onReleased;
  private volatile RunRecord record;
  private volatile boolean endOwed;

  RunWriter(RunFolder folder, WriterLock lock, StepLog log, RunRecord record, Runnable onReleased) {
    this.folder = folder;
    this.lock = lock;
    this.log = log;
    this.record = record;
    this.onReleased = onReleased;
  }

  public RunRecord record() {
    return record;
  }

  public StepLog log() {
    return log;
  }

  synchronized RunRecord change(UnaryOperator<RunRecord> change) throws IOException {
    RunRecord changed = change.apply(record);
    folder.write(changed);
    record = changed;
    return changed;
  }

  /**
   * Records the end. If the disk refuses, the store goes on answering from this writer, and after a
   * restart the run reads as interrupted.
   *
   * @param end null if the learner's state cannot be trusted
   */
  public RunRecord finish(
      Status status,
      Text reason,
      RunSummary summary,
      @Nullable Policy start,
      Learned.@Nullable End end) {
    log.close();
    RunEnded failure = log.failure();
    RunSummary kept = failure == null ? summary : Recovery.summarise(folder, record);
    try {
      if (end != null && kept.steps() == summary.steps()) {
        folder.write(new Learned(start, end));
      }
      if (failure == null) {
        folder.packSteps();
      }
    } catch (IOException e) {
      LOG.warn("Run {} keeps its steps unpacked: {}", folder.id(), e.toString());
    }
    synchronized (this) {
      RunRecord ended =
          failure == null
              ? record.ended(status, reason, RunRecord.timeNow(), kept)
              : record.ended(Status.FAILED, failure.reason(), RunRecord.timeNow(), kept);
      saveEnd(ended);
      record = ended;
    }
    log.announceEnd();
    return record;
  }

  /** Tries again to store an end that a full disk refused. */
  void saveEndIfOwed() {
    // Looked at first without the monitor, which a live run holds while it writes.
    if (endOwed) {
      synchronized (this) {
        if (endOwed) {
          saveEnd(record);
        }
      }
    }
  }

  private synchronized void saveEnd(RunRecord ended) {
    try {
      folder.write(ended);
      Files.deleteIfExists(folder.path().resolve(WriterLock.FILE));
      release();
    } catch (IOException e) {
      endOwed = true;
      LOG.warn("The end of run {} could not be stored yet: {}", folder.id(), e.toString());
    }
  }

  /** Gives up the run, whether or not its end was stored. */
  synchronized void release() throws IOException {
    endOwed = false;
    lock.close();
    onReleased.run();
  }
}
