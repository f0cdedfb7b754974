package roverlab.study.archive;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Settings;
import roverlab.store.Durable;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Status;
import roverlab.store.Version;
import roverlab.store.WriterLock;
import roverlab.study.plan.Design;
import roverlab.study.statistics.RunRow;
import roverlab.worker.Work;

/**
 * The one writer of a study. It holds the study's lock, which the kernel frees however the process
 * ends. Its methods may be called from any thread.
 */
public final class StudyWriter implements Closeable {
  private static final Duration WAIT_FOR_LOCK = Duration.ofSeconds(2);

  /** So that readers in this process share the writer's rows instead of parsing them again. */
  private static final Map<Path, StudyWriter> OPEN = new ConcurrentHashMap<>();

  private final Work work;
  private final StudyFolder folder;
  private final WriterLock lock;
  private volatile Study study;

  private StudyWriter(Work work, WriterLock lock, Study study) {
    this.work = work;
    this.lock = lock;
    this.study = study;
    folder = study.folder();
    OPEN.put(folder.path(), this);
  }

  /** Stores a new study of the job's person, as queued. It then survives a power cut. */
  public static StudyWriter create(Work work, Design design) throws IOException {
    StudyStore store = new StudyStore(work.data());
    StudyFolder draft = store.draft();
    StudyRecord record =
        new StudyRecord(
            RunRecord.FORMAT,
            draft.id(),
            Status.QUEUED,
            design.name(),
            Settings.typeOf(design.arms().getFirst().task().getClass()),
            design.plan().on(),
            design.runs(),
            0,
            new RunSetup.Owner(work.person().id(), work.person().name()),
            Version.current(),
            RunRecord.timeNow(),
            null,
            null,
            null);
    WriterLock lock = Objects.requireNonNull(WriterLock.tryAcquire(draft.path()));
    try {
      Files.createFile(draft.rows());
      draft.write(design);
      draft.write(record);
      work.storedFolder(draft.path());
      store.adopt(draft);
      return new StudyWriter(work, lock, new Study(store.folder(draft.id()), record, design));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      lock.close();
      Durable.deleteTree(draft.path());
      throw e;
    }
  }

  /** Refuses a study that has another writer. */
  public static StudyWriter open(Work work, String id) throws IOException {
    StudyFolder folder = new StudyStore(work.data()).folder(id);
    long giveUpAt = System.nanoTime() + WAIT_FOR_LOCK.toNanos();
    WriterLock lock;
    while ((lock = WriterLock.tryAcquire(folder.path())) == null) {
      if (System.nanoTime() - giveUpAt > 0) {
        throw underWay(id);
      }
      LockSupport.parkNanos(10_000_000);
      work.checkpoint();
    }
    try {
      return new StudyWriter(work, lock, StudyStore.open(work, id));
    } catch (RuntimeException | OutOfMemoryError e) {
      lock.close();
      throw e;
    }
  }

  public static Refusal underWay(String id) {
    return new Refusal(Refusal.Kind.CONFLICT, Text.of("Study {0} is still under way.", id));
  }

  /** Works while this process is simulating it, too. */
  public static StudyRecord rename(Work work, String id, String name) throws IOException {
    StudyWriter busy = of(new StudyStore(work.data()).folder(id));
    if (busy != null && busy.renameIfOpen(name)) {
      return busy.study.record();
    }
    try (StudyWriter writer = open(work, id)) {
      writer.renameIfOpen(name);
      return writer.study.record();
    }
  }

  static @Nullable StudyWriter of(StudyFolder folder) {
    return OPEN.get(folder.path());
  }

  /** Ask each time: adding repeats and tidying make it another object. */
  public Study study() {
    return study;
  }

  /**
   * Throws {@link roverlab.core.RunEnded} once the row has filled the person's share of the disk.
   */
  public void add(EncodedRow row) throws IOException {
    study.add(row);
    work.stored(row.line.length);
  }

  /** Gives a row to each of these stored runs that lacks one. */
  public void adopt(List<String> runIds) throws IOException {
    for (String id : runIds) {
      RunRecord run = work.store().get(id);
      RunSetup.Membership place = Objects.requireNonNull(run.setup().study());
      study.add(new EncodedRow(RunRow.of(place.arm(), place.repeat(), run)));
    }
  }

  /** Makes the rows so far safe from a power cut; runs go on being added meanwhile. */
  public void sync() throws IOException {
    study.flush();
    Durable.sync(folder.rows());
  }

  /** Stores the rows, then the state. A study that has finished is tidied first. */
  public synchronized void become(Status status, @Nullable Text reason) throws IOException {
    StudyRecord next;
    try {
      stopWriting();
      if (status == Status.FINISHED) {
        tidy();
      }
      next = study.record().as(status, reason);
    } catch (IOException e) {
      // Read again, so as to count only the rows that reached the disk.
      reread(study.design());
      next = study.record().as(Status.FAILED, Text.of("Its results could not be stored: {0}", e));
    }
    store(next);
  }

  /**
   * Leaves a row for each finished run, in the order of the runs' numbers, so that a study that was
   * cut comes to the same bytes as one that never was.
   */
  public synchronized void tidy() throws IOException {
    stopWriting();
    StoredRows tidied = study.tidied();
    if (tidied != null) {
      Durable.replace(folder.rows(), tidied::writeLines);
      replan(study.design());
    }
  }

  /** Stores a design that has the same arms, and no fewer repeats. */
  public synchronized void replan(Design design) throws IOException {
    stopWriting();
    folder.write(design.plan());
    reread(design);
  }

  private void reread(Design design) {
    Study fresh = new Study(folder, folder.readRecord(), design);
    fresh.refresh(() -> {});
    study = fresh;
  }

  private synchronized boolean renameIfOpen(String name) throws IOException {
    boolean open = equals(of(folder));
    if (open) {
      store(study.record().named(name));
    }
    return open;
  }

  private void store(StudyRecord record) throws IOException {
    folder.write(record);
    study.restate(record);
  }

  private void stopWriting() throws IOException {
    study.stopWriting();
    Durable.sync(folder.rows());
  }

  @Override
  public synchronized void close() throws IOException {
    work.cache().remove(StudyStore.cacheKey(folder));
    try (lock) {
      try {
        study.stopWriting();
        work.cache().put(StudyStore.cacheKey(folder), study);
      } finally {
        OPEN.remove(folder.path());
      }
    }
  }
}
