package roverlab.study.archive;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.Durable;
import roverlab.store.Ids;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Status;
import roverlab.store.Version;
import roverlab.store.WriterLock;
import roverlab.study.plan.Design;

/** The study folders in a data folder. Several processes may use it at once. */
public final class StudyStore {
  private static final Logger LOG = LoggerFactory.getLogger(StudyStore.class);

  /** A new study, and the lock that says its writer is alive. */
  public record Created(Study study, WriterLock lock) {}

  private final DataFolder data;
  private final Path root;
  private final Ids ids;

  public StudyStore(DataFolder data) {
    this.data = data;
    root = data.root().resolve("studies");
    ids = new Ids(root);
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
      return ids.list();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The record as it truly stands: a simulated study whose writer has died is interrupted. */
  public synchronized StudyRecord read(String id) {
    StudyFolder folder = folder(id);
    StudyRecord study = folder.readRecord();
    if (study.status().hasEnded() || study.on() == Place.ROBOT) {
      return study;
    }
    try {
      if (WriterLock.isHeld(folder.path())) {
        return study;
      }
      // Read again after the probe: a writer records the end before it lets go of the lock.
      study = folder.readRecord();
      if (!study.status().hasEnded()) {
        study =
            study.as(
                Status.INTERRUPTED, Text.of("The lab was killed or lost power during the study."));
        folder.write(study);
      }
    } catch (IOException e) {
      LOG.warn("Study {} was interrupted, but that could not be stored: {}", id, e.toString());
    }
    return study;
  }

  /** Once this returns, the study survives a power cut. */
  public Created create(Design design, Person by) {
    try {
      String id = ids.next();
      StudyRecord study =
          new StudyRecord(
              RunRecord.FORMAT,
              id,
              Status.QUEUED,
              design.name(),
              Settings.typeOf(design.arms().getFirst().task().getClass()),
              design.plan().on(),
              design.runs(),
              new RunSetup.Owner(by.id(), by.name()),
              Version.current(),
              RunRecord.timeNow(),
              null,
              null,
              null);
      StudyFolder draft =
          new StudyFolder(Files.createDirectories(data.staging().resolve("study-" + id)), id);
      WriterLock lock = Objects.requireNonNull(WriterLock.tryAcquire(draft.path()));
      try {
        Files.createFile(draft.rows());
        draft.write(design);
        draft.write(study);
        adopt(draft);
      } catch (IOException | RuntimeException e) {
        lock.close();
        Durable.deleteTree(draft.path());
        throw e;
      }
      return new Created(new Study(folder(id), study, design), lock);
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  /** Takes in a folder on this disk, already checked and synced. */
  void adopt(StudyFolder staged) throws IOException {
    ids.skipPast(staged.id());
    Durable.move(staged.path(), root.resolve(staged.id()));
    ids.changed();
  }

  /** Needs no free space, so that a full disk can be cleared. */
  public void delete(String id) {
    try {
      data.discard(folder(id).path());
      ids.changed();
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }
}
