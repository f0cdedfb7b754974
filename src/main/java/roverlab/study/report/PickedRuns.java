package roverlab.study.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.run.RunRequest;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.study.plan.Arm;
import roverlab.study.plan.ArmNames;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;

/** Any stored runs, as if they were a study: those with the same settings make one arm. */
public final class PickedRuns {
  public static final int MAX_RUNS = 200;

  /** How a study ends the name of each of its runs. */
  private static final String REPEAT_NUMBER = " #\\d+$";

  private PickedRuns() {}

  public static Results compare(RunStore store, List<String> ids, int baseline) {
    List<List<RunRecord>> groups = grouped(store, ids.stream().distinct().toList());
    List<Arm> arms = new ArrayList<>();
    List<List<RunRow>> rowsByArm = new ArrayList<>();
    for (List<RunRecord> group : groups) {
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
    return Results.of(ArmNames.toldApart(arms), rowsByArm, baseline);
  }

  private static List<List<RunRecord>> grouped(RunStore store, List<String> ids) {
    if (ids.isEmpty() || ids.size() > MAX_RUNS) {
      throw Refusal.badInput(Text.of("Pick from 1 to {0} runs to compare.", MAX_RUNS));
    }
    Map<List<Object>, List<RunRecord>> groups = new LinkedHashMap<>();
    Set<String> tasks = new HashSet<>();
    for (String id : ids) {
      RunRecord run = store.get(id);
      RunSetup setup = run.setup();
      tasks.add(setup.taskType());
      if (!run.status().hasEnded()) {
        throw new Refusal(
            Refusal.Kind.CONFLICT, Text.of("Run {0} can be compared once it has ended.", id));
      } else if (tasks.size() > 1) {
        throw Refusal.badInput(
            Text.of(
                "Run {0} is of another task, with another measure. Pick runs of one task.", id));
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
    return List.copyOf(groups.values());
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
