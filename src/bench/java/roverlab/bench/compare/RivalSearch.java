package roverlab.bench.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import roverlab.core.ControlLoop;
import roverlab.core.Rng;
import roverlab.core.RunEnded;
import roverlab.learn.RandomSettings;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.settings.Settings;

/**
 * Tunes {@code q-learning} or {@code sarsa} for one task, whose settings are too many for a grid:
 * successive halving of random settings, and then again of variations on the winners.
 */
final class RivalSearch {
  /** Far from the seeds that results are reported on. */
  private static final long FIRST_SEED = 100_001;

  private static final int FINALISTS = 3;

  /** With more sensors than this, eight tilings of every pair cost 30 times a usual run. */
  private static final int MANY_SENSORS = 10;

  /** Stands for the starting value: how far a step's worth is from the mean reward to the best. */
  private static final String OPTIMISM = "optimism";

  private final BenchTask task;
  private final String type;
  private final Map<String, List<?>> choices = new LinkedHashMap<>();
  private final DoubleSummaryStatistics rewards = new DoubleSummaryStatistics();
  private final Rng rng = Rng.learner(FIRST_SEED);
  private long seed = FIRST_SEED;

  RivalSearch(BenchTask task, String type) {
    this.task = task;
    this.type = type;
    choices.put("alpha", List.of(0.03, 0.06, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0));
    choices.put("gamma", List.of(0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98));
    choices.put("epsilon", List.of(0.0, 0.0, 0.01, 0.03, 0.1, 0.3));
    choices.put("epsilonHalfLife", Arrays.asList(null, 50, 200, 600));
    choices.put(OPTIMISM, List.of(0.0, 0.03, 0.1, 0.2, 0.4, 0.7, 1.0, 1.5));
    if (type.equals("sarsa")) {
      boolean many = task.settings().shape().sensors().size() > MANY_SENSORS;
      choices.put("lambda", List.of(0.0, 0.3, 0.5, 0.7, 0.9));
      choices.put("grouping", List.of("single", "pairs", "all"));
      choices.put("tilings", many ? List.of(1, 2, 4) : List.of(1, 4, 8, 16));
      choices.put("tiles", Arrays.asList(null, 2, 3, 4, 6, 10));
    } else {
      choices.put("levels", Arrays.asList(null, 2, 3, 4, 6, 8, 12));
    }
    ControlLoop loop =
        Trial.simulated(task.lasting(60).settings(), Settings.defaults(RandomSettings.class), seed)
            .loop();
    while (loop.step()) {
      rewards.accept(loop.lastStep().outcome.totalReward());
    }
  }

  JsonNode best() {
    List<ObjectNode> winners = halve(Stream.generate(this::random).limit(200).toList(), 1, 2, 5, 8);
    List<ObjectNode> near = new ArrayList<>(winners);
    Stream.generate(() -> varied(winners.get(rng.nextInt(winners.size()))))
        .limit(60)
        .forEach(near::add);
    return learner(halve(near.stream().distinct().toList(), 2, 6, 20).getFirst());
  }

  /** Runs each round on so many new seeds, and keeps the best quarter by all seeds so far. */
  private List<ObjectNode> halve(List<ObjectNode> candidates, int... rounds) {
    Map<ObjectNode, Double> totals = new HashMap<>();
    List<ObjectNode> left = candidates.stream().distinct().toList();
    for (int seeds : rounds) {
      left.forEach(each -> totals.merge(each, seeds * meanTotal(each, seeds), Double::sum));
      left =
          left.stream()
              .sorted(Comparator.comparingDouble(each -> -totals.getOrDefault(each, 0.0)))
              .limit(Math.max(FINALISTS, left.size() / 4))
              .toList();
      seed += seeds;
    }
    return left;
  }

  private double meanTotal(ObjectNode candidate, int seeds) {
    try {
      return task.meanTotal(learner(candidate), seed, seeds);
    } catch (RunEnded diverged) {
      return Double.NEGATIVE_INFINITY;
    }
  }

  private ObjectNode random() {
    ObjectNode candidate = Json.MAPPER.createObjectNode().put("type", type);
    choices.keySet().forEach(key -> redraw(candidate, key));
    return candidate;
  }

  private ObjectNode varied(ObjectNode winner) {
    ObjectNode candidate = winner.deepCopy();
    List<String> keys = List.copyOf(choices.keySet());
    redraw(candidate, keys.get(rng.nextInt(keys.size())));
    redraw(candidate, keys.get(rng.nextInt(keys.size())));
    return candidate;
  }

  private void redraw(ObjectNode candidate, String key) {
    List<?> values = choices.getOrDefault(key, List.of());
    candidate.set(key, Json.MAPPER.valueToTree(values.get(rng.nextInt(values.size()))));
  }

  private JsonNode learner(ObjectNode candidate) {
    ObjectNode learner = candidate.deepCopy();
    double optimism = learner.remove(OPTIMISM).asDouble();
    double step = rewards.getAverage() + optimism * (rewards.getMax() - rewards.getAverage());
    return learner.put("initialValue", step / (1 - learner.path("gamma").asDouble()));
  }
}
