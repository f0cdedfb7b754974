package roverlab.study;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import roverlab.queue.RobotQueue;
import roverlab.queue.Turn;
import roverlab.store.DataFolder;
import roverlab.store.Place;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyStore;
import roverlab.study.conduct.RobotStudy;

/** Keeps the last few stored studies in memory, and those of the robot in step with its queue. */
final class OpenStudies {
  private static final int KEPT = 3;

  private final DataFolder data;
  private final StudyStore store;
  private final RunStore runs;
  private final RobotQueue queue;
  private final SequencedMap<String, Study> opened = new LinkedHashMap<>();

  /** Held from asking the queue to storing its answer, so that no stale answer lands last. */
  private final Object following = new Object();

  OpenStudies(DataFolder data, StudyStore store, RunStore runs, RobotQueue queue) {
    this.data = data;
    this.store = store;
    this.runs = runs;
    this.queue = queue;
  }

  Study open(String id) {
    StudyRecord record = store.read(id);
    Study study;
    boolean known;
    synchronized (this) {
      study = opened.get(id);
      known = study != null;
      if (study == null) {
        study = new Study(store.folder(id), record, store.folder(id).readDesign());
      }
      keep(study);
    }
    study.refresh(() -> store.read(id));
    if (record.on() == Place.ROBOT) {
      synchronized (following) {
        // Nobody is told when a run begins, is retried, or is ended by a power cut.
        if (!known && !record.status().hasEnded()) {
          follow(study, runsOf(id).stream().map(runs::get).toList());
        } else if (queue.waiting(id) > 0) {
          store(study, List.of(), true);
        }
      }
    }
    return study;
  }

  synchronized void keep(Study study) {
    opened.putLast(study.id(), study);
    // A robot study that is under way stays, so that only one object ever writes its rows.
    List.copyOf(opened.sequencedValues().reversed()).stream()
        .filter(each -> each.record().status().hasEnded() || each.record().on() != Place.ROBOT)
        .skip(KEPT)
        .forEach(old -> opened.remove(old.id()));
  }

  synchronized void forget(String id) {
    opened.remove(id);
  }

  void runEnded(RunRecord run) {
    RunSetup.Membership place = run.setup().study();
    if (place != null && run.setup().on() == Place.ROBOT && store.has(place.id())) {
      follow(open(place.id()), List.of(run));
    }
  }

  /** Oldest first. Only the ids are held, as there may be more records than fit in memory. */
  List<String> runsOf(String id) {
    List<String> ids = new ArrayList<>();
    String after = null;
    do {
      RunPage page = runs.page(run -> Study.belongs(run, id), after, 100);
      page.runs().forEach(run -> ids.add(run.id()));
      after = page.next();
    } while (after != null);
    return ids.reversed();
  }

  private void follow(Study study, List<RunRecord> ended) {
    synchronized (following) {
      store(study, ended, queue.waiting(study.id()) > 0);
    }
  }

  private void store(Study study, List<RunRecord> ended, boolean waiting) {
    Turn current = queue.state().current();
    try {
      RobotStudy.update(
          study, ended, waiting, current != null && study.id().equals(current.study()));
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }
}
