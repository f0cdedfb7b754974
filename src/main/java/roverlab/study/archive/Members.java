package roverlab.study.archive;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import roverlab.store.RunRecord;
import roverlab.worker.Work;

/** Finds the stored runs of a study, whether or not they have rows in it. */
public final class Members {
  private Members() {}

  static boolean belongs(RunRecord run, String study) {
    return run.setup().study() != null && run.setup().study().id().equals(study);
  }

  /** Oldest first. Only the ids are held, as there may be more records than fit in memory. */
  public static List<String> of(Work work, String study, Predicate<RunRecord> wanted) {
    List<String> ids = new ArrayList<>();
    work.store().noteAdded();
    work.store()
        .forEach(
            run -> {
              work.checkpoint();
              if (belongs(run, study) && wanted.test(run)) {
                ids.add(run.id());
              }
            });
    return ids.reversed();
  }
}
