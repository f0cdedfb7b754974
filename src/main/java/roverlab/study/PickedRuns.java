package roverlab.study;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.run.RunRequest;
import roverlab.settings.Settings;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyStore;
import roverlab.study.plan.Arm;
import roverlab.study.plan.ArmNames;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;
import roverlab.worker.Work;

/**
 * Any stored runs and studies, as if they were one study. Runs with the same settings make one arm,
 * and a study brings its own arms.
 */
public final class PickedRuns {
  public static final int MAX_RUNS = 200;

  /** How a study ends the name of each of its runs. */
  private static final String REPEAT_NUMBER = " #\\d+$";

  private final List<Arm> arms = new ArrayList<>();
  private final List<List<RunRow>> rowsByArm = new ArrayList<>();
  private final Map<List<Object>, List<RunRecord>> groups = new LinkedHashMap<>();
  private final Set<String> taskTypes = new HashSet<>();

  private PickedRuns() {}

  /** Each id is of a run or of a study. */
  public static Results compare(Work work, List<String> ids, int baseline) {
    if (ids.isEmpty() || ids.size() > MAX_RUNS) {
      throw Refusal.badInput(Text.of("Pick from 1 to {0} runs or studies to compare.", MAX_RUNS));
    }
    PickedRuns picked = new PickedRuns();
    StudyStore studies = new StudyStore(work.data());
    for (String id : new LinkedHashSet<>(ids)) {
      if (studies.has(id)) {
        picked.add(StudyStore.open(work, id));
      } else {
        picked.add(work.store().get(id));
      }
    }
    picked.groups.values().forEach(picked::addArm);
    return Results.of(ArmNames.toldApart(picked.arms), picked.rowsByArm, baseline);
  }

  private void add(Study study) {
    if (!study.record().status().hasEnded()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Study {0} can be compared once it has ended.", study.id()));
    }
    Results own = study.results(0);
    if (!own.arms().stream().allMatch(arm -> admits(Settings.typeOf(arm.task().getClass())))) {
      throw Refusal.badInput(
          Text.of(
              "Study {0} is of another task, with another measure. Pick studies of one task.",
              study.id()));
    } else if (arms.size() + own.arms().size() > MAX_RUNS) {
      throw Refusal.badInput(Text.of("Pick studies with at most {0} arms in all.", MAX_RUNS));
    }
    arms.addAll(own.arms());
    rowsByArm.addAll(own.rowsByArm());
  }

  private void add(RunRecord run) {
    RunSetup setup = run.setup();
    if (!run.status().hasEnded()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("Run {0} can be compared once it has ended.", run.id()));
    } else if (!admits(setup.taskType())) {
      throw Refusal.badInput(
          Text.of(
              "Run {0} is of another task, with another measure. Pick runs of one task.",
              run.id()));
    }
    List<Object> settings =
        List.of(
            setup.task(),
            setup.learner(),
            setup.on(),
            String.valueOf(setup.from()),
            setup.learning());
    groups.computeIfAbsent(settings, _ -> new ArrayList<>()).add(run);
  }

  private boolean admits(String taskType) {
    taskTypes.add(taskType);
    return taskTypes.size() == 1;
  }

  private void addArm(List<RunRecord> group) {
    RunRequest request = RunRequest.repeating(group.getFirst());
    String name = nameOf(group);
    arms.add(
        new Arm(
            name,
            name,
            Map.of(),
            request.task(),
            request.learner(),
            request.from(),
            request.learning(),
            request.on()));
    List<RunRow> rows = new ArrayList<>();
    group.forEach(run -> rows.add(RunRow.of(rowsByArm.size(), rows.size() + 1, run)));
    rowsByArm.add(rows);
  }

  /** What its runs are all called, or else its learner. */
  private static String nameOf(List<RunRecord> group) {
    List<String> names =
        group.stream().map(run -> run.name().replaceFirst(REPEAT_NUMBER, "")).distinct().toList();
    return names.size() == 1 && !names.getFirst().isBlank()
        ? names.getFirst()
        : group.getFirst().setup().learnerType();
  }
}
