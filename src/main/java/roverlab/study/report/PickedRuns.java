package roverlab.study.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.run.RunRequest;
import roverlab.settings.Names;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Expansion;
import roverlab.study.plan.Variant;
import roverlab.study.statistics.ArmResults;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Fairness;
import roverlab.study.statistics.RunRow;

/** Any stored runs, as if they were a study: those with the same settings make one arm. */
public record PickedRuns(ComparisonFigures figures, Tables tables) {
  public static final int MAX_RUNS = 200;

  /** How a study ends the name of each of its runs. */
  private static final String REPEAT_NUMBER = " #\\d+$";

  public static PickedRuns compare(RunStore store, List<String> ids, int baseline) {
    List<List<RunRecord>> groups = grouped(store, ids.stream().distinct().toList());
    List<RunSetup> setups = groups.stream().map(group -> group.getFirst().setup()).toList();
    Set<String> taken = new HashSet<>();
    List<Arm> arms = new ArrayList<>();
    for (List<RunRecord> group : groups) {
      RunRequest request = RunRequest.repeating(group.getFirst());
      String name = Expansion.unique(nameOf(group, setups), taken);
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
    }
    List<ArmResults> results = ArmResults.forEach(arms);
    List<List<RunRow>> rowsByArm = new ArrayList<>();
    for (List<RunRecord> group : groups) {
      List<RunRow> rows = new ArrayList<>();
      group.forEach(run -> rows.add(RunRow.of(rowsByArm.size(), rows.size() + 1, run)));
      rows.forEach(results.get(rowsByArm.size())::add);
      rowsByArm.add(rows);
    }
    Comparison comparison = Comparison.of(results, baseline);
    return new PickedRuns(
        ComparisonFigures.of(results, comparison), new Tables(arms, comparison, rowsByArm));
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

  /** What its runs are all called, or else its learner and what sets it apart from its like. */
  private static String nameOf(List<RunRecord> group, List<RunSetup> all) {
    List<String> names =
        group.stream().map(run -> run.name().replaceFirst(REPEAT_NUMBER, "")).distinct().toList();
    RunSetup own = group.getFirst().setup();
    List<RunSetup> alike =
        all.stream().filter(other -> other.learnerType().equals(own.learnerType())).toList();
    Map<String, String> apart = new LinkedHashMap<>();
    if (alike.stream().anyMatch(other -> other.on() != own.on())) {
      apart.put("on", Names.of(own.on()));
    }
    if (names.size() == 1 && !names.getFirst().isBlank()) {
      return Expansion.name(names.getFirst(), apart);
    }
    for (Function<RunSetup, JsonNode> part :
        List.<Function<RunSetup, JsonNode>>of(RunSetup::learner, RunSetup::task)) {
      for (String key : Fairness.differingKeys(alike.stream().map(part).toList())) {
        JsonNode value = part.apply(own).path(key);
        apart.put(
            key,
            Variant.label(value.has("preset") ? value.path("preset") : value, alike.indexOf(own)));
      }
    }
    return Expansion.name(own.learnerType(), apart);
  }
}
