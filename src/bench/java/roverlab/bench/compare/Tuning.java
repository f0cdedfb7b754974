package roverlab.bench.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;

/** Finds a learner's best settings for a task with the lab's own sweeps, by successive halving. */
final class Tuning {
  /** Far from the seeds that results are reported on. */
  private static final long FIRST_SEED = 100_001;

  /** Seeds in each round. A fifth of the settings go on to the next, and at least the last few. */
  private static final List<Integer> ROUNDS = List.of(5, 16, 64, 200);

  private static final int FINALISTS = 6;

  private Tuning() {}

  /** Of the learner settings that {@code grid} expands into, those with the best mean total. */
  static JsonNode best(JsonNode task, JsonNode grid) {
    List<JsonNode> candidates = List.of(grid);
    long seed = FIRST_SEED;
    for (int repeats : ROUNDS) {
      Design design = design(task, candidates, seed, repeats);
      double[] means =
          Sweep.measure(design, (_, summary) -> summary.total()).stream()
              .mapToDouble(
                  totals -> totals.stream().mapToDouble(total -> total).average().orElseThrow())
              .toArray();
      candidates =
          IntStream.range(0, means.length)
              .boxed()
              .sorted(Comparator.comparingDouble(arm -> -means[arm]))
              .limit(Math.max(FINALISTS, means.length / 5))
              .<JsonNode>map(arm -> Settings.write(design.arms().get(arm).learner()))
              .toList();
      seed += repeats;
    }
    return candidates.getFirst();
  }

  static Design design(JsonNode task, List<JsonNode> learners, long seed, int repeats) {
    ObjectNode plan = Json.MAPPER.createObjectNode().put("seed", seed).put("repeats", repeats);
    plan.put("record", "summary").set("task", task);
    ArrayNode arms = plan.putArray("arms");
    learners.forEach(learner -> arms.addObject().set("learner", learner));
    return Design.of(plan);
  }
}
