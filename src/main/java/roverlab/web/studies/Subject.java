package roverlab.web.studies;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyStore;
import roverlab.study.report.PickedRuns;
import roverlab.study.statistics.Results;
import roverlab.worker.Work;

/** What is compared: a study's arms or, with no study, the runs that someone picked. */
public record Subject(@Nullable String study, List<String> runs) {
  private static final int MOST_RUNS_NAMED = 8;

  static Subject of(StudyRecord study) {
    return new Subject(study.id(), List.of());
  }

  static Subject of(List<String> runs) {
    return new Subject(null, runs.stream().distinct().toList());
  }

  /** The address under which its figures and tables are. */
  public String api() {
    return study == null ? "/api/compare/" + String.join(",", runs) : "/api/studies/" + study;
  }

  Results results(Work work, int baseline) {
    return study == null
        ? PickedRuns.compare(work.store(), runs, baseline)
        : StudyStore.open(work, study).results(baseline);
  }

  Text caption(Work work) {
    if (study != null) {
      return StudyStore.open(work, study).record().caption();
    }
    String first = String.join(", ", runs.subList(0, Math.min(MOST_RUNS_NAMED, runs.size())));
    return Text.of(
        "Runs compared: {0}",
        runs.size() <= MOST_RUNS_NAMED
            ? Text.plain(first)
            : Text.of("{0} and {1} more", first, runs.size() - MOST_RUNS_NAMED));
  }
}
