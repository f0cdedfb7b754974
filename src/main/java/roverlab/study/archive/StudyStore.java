package roverlab.study.archive;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.store.DataFolder;
import roverlab.store.Durable;
import roverlab.store.Ids;
import roverlab.store.WriterLock;
import roverlab.worker.Work;

/** The study folders in a data folder. Several processes may use it at once. */
public final class StudyStore {
  private final DataFolder data;
  private final Path root;
  private final Ids ids;

  public StudyStore(DataFolder data) {
    this.data = data;
    root = data.root().resolve("studies");
    ids = new Ids(root);
  }

  /**
   * The study as it stands now, from the job's cache as far as that goes. A server never calls
   * this, since a study's size is up to whoever planned it.
   */
  public static Study open(Work work, String id) {
    StudyFolder folder = new StudyStore(work.data()).folder(id);
    StudyWriter writer = StudyWriter.of(folder);
    if (writer != null) {
      return writer.study();
    }
    Study study =
        work.cache().get(cacheKey(folder)) instanceof Study kept && kept.isCurrent()
            ? kept
            : new Study(folder, folder.readRecord(), folder.readDesign());
    study.refresh(work::checkpoint);
    work.cache().put(cacheKey(folder), study);
    return study;
  }

  static String cacheKey(StudyFolder folder) {
    return "study " + folder.path();
  }

  public boolean has(String id) {
    return Ids.isId(id) && Files.exists(root.resolve(id));
  }

  public StudyFolder folder(String id) {
    if (!has(id)) {
      throw new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is no study {0}.", id));
    }
    return new StudyFolder(root.resolve(id), id);
  }

  public Ids.Listing list() {
    try {
      ids.changed();
      return ids.list();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether some process is writing it now. */
  public boolean isBeingWritten(String id) {
    try {
      return WriterLock.isHeld(folder(id).path());
    } catch (IOException e) {
      throw folder(id).unreadable(WriterLock.FILE);
    }
  }

  /** An empty folder to one side, under a new id. */
  StudyFolder draft() throws IOException {
    String id = ids.next();
    return new StudyFolder(Files.createDirectories(data.staging().resolve("study-" + id)), id);
  }

  /** Takes in a folder on this disk, already checked and synced. */
  void adopt(StudyFolder staged) throws IOException {
    ids.skipPast(staged.id());
    Durable.move(staged.path(), root.resolve(staged.id()));
  }

  /** Needs no free space, so that a full disk can be cleared. */
  public void delete(String id) {
    try {
      data.discard(folder(id).path());
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }
}
