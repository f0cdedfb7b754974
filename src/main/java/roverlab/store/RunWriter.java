package roverlab.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;

/** The one writer of a running run: it holds the run's lock until the end is recorded. */
public final class RunWriter {
  private static final Logger LOG = LoggerFactory.getLogger(RunWriter.class);

  private final RunFolder folder;
  private final WriterLock lock;
  private final StepLog log;
  private volatile RunRecord record;
  private volatile boolean endStored;

  RunWriter(RunFolder folder, WriterLock lock, StepLog log, RunRecord record) {
    this.folder = folder;
    this.lock = lock;
    this.log = log;
    this.record = record;
  }

  public RunRecord record() {
    return record;
  }

  public Path folder() {
    return folder.path();
  }

  public StepLog log() {
    return log;
  }

  public synchronized void describe(String name, String note) {
    if (record.status().hasEnded()) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("That work has already ended."));
    }
    try {
      RunRecord changed = record.described(name, note);
      folder.write(changed);
      record = changed;
    } catch (IOException e) {
      throw new DataFolder(folder.path()).unwritable(e);
    }
  }

  /**
   * Stores what the learner came to, unless steps were lost; {@code end} is null if it is unsound.
   */
  public void closeSteps(PolicyHistory history, @Nullable Learned end) {
    log.close();
    try {
      if (log.failure() == null) {
        folder.policy().writeEnd(history, end);
      }
    } catch (IOException | OutOfMemoryError e) {
      LOG.warn("Run {} keeps no final policy: {}", folder.id(), e.toString());
    }
  }

  /**
   * Records the end, after {@link #closeSteps}, and gives the run up.
   *
   * @param checkpoint may throw {@link RunEnded}, to leave a long run's steps unpacked
   */
  public RunRecord finish(Status status, Text reason, RunSummary summary, Runnable checkpoint) {
    RunEnded failure = log.failure();
    RunSummary kept = failure == null ? summary : Recovery.summarise(folder, record);
    if (failure == null) {
      folder.packSteps(checkpoint);
    }
    synchronized (this) {
      record =
          failure == null
              ? record.ended(status, reason, RunRecord.timeNow(), kept)
              : record.ended(Status.FAILED, failure.reason(), RunRecord.timeNow(), kept);
      try (lock) {
        folder.write(record);
        endStored = true;
        Files.deleteIfExists(folder.path().resolve(WriterLock.FILE));
      } catch (IOException e) {
        LOG.warn("The end of run {} could not be stored yet: {}", folder.id(), e.toString());
      }
    }
    return record;
  }

  /**
   * False if the disk refused the end: the run then reads as interrupted, unless someone stores it
   * later.
   */
  public boolean endIsStored() {
    return endStored;
  }
}
