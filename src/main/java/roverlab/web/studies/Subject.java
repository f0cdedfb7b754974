package roverlab.web.studies;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.study.PickedRuns;
import roverlab.study.Studies;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyStore;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;
import roverlab.worker.Work;

/** What is compared: a study's arms or, with no study, the runs and studies that someone picked. */
public record Subject(@Nullable String study, List<String> runs) {
  private static final int MOST_RUNS_NAMED = 8;

  static Subject of(StudyRecord study) {
    return new Subject(study.id(), List.of());
  }

  static Subject of(List<String> ids, Studies studies) {
    List<String> distinct = ids.stream().distinct().toList();
    // Settles any study whose writer has died.
    distinct.stream().limit(PickedRuns.MAX_RUNS).filter(studies::has).forEach(studies::record);
    return new Subject(null, distinct);
  }

  /** The address under which its figures and tables are. */
  public String api() {
    return study == null ? "/api/compare/" + String.join(",", runs) : "/api/studies/" + study;
  }

  /**
   * Whether these are picked runs. A picked study's rows, which may be many, are on its own page.
   */
  public boolean picked(List<RunRow> rows) {
    return !rows.isEmpty() && runs.contains(rows.getFirst().id());
  }

  Results results(Work work, int baseline) {
    return study == null
        ? PickedRuns.compare(work, runs, baseline)
        : StudyStore.open(work, study).results(baseline);
  }

  Text caption(Work work) {
    if (study != null) {
      return StudyStore.open(work, study).record().caption();
    }
    String first = String.join(", ", runs.subList(0, Math.min(MOST_RUNS_NAMED, runs.size())));
    return Text.of(
        "Compared: {0}",
        runs.size() <= MOST_RUNS_NAMED
            ? Text.plain(first)
            : Text.of("{0} and {1} more", first, runs.size() - MOST_RUNS_NAMED));
  }
}
