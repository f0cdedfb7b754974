package roverlab.bench.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import roverlab.settings.Json;

/**
 * The tuned rivals' settings and results on one task. They are kept in a file beside the benchmark,
 * since tuning is slow: delete it to tune again.
 */
record Rivals(double random, Rival table, Rival tiles) {
  static final int SEEDS = 30;
  private static final Path FOLDER = Path.of("src/bench/learning/rivals");
  private static final int LONG_SEEDS = 5;

  /**
   * One tuned learner.
   *
   * @param total its mean score in 10 minutes
   * @param late its mean score for each 10 minutes at the end of two hours
   */
  record Rival(JsonNode learner, double total, double late) {}

  static Rivals of(BenchTask task) throws IOException {
    Path file = FOLDER.resolve(task.name() + ".json");
    if (!Files.exists(file)) {
      double random = task.meanTotal(learner("random"), 1, SEEDS);
      Rivals tuned = new Rivals(random, tuned(task, "q-learning"), tuned(task, "sarsa"));
      Files.createDirectories(FOLDER);
      Files.writeString(file, Json.write(tuned) + "\n");
    }
    return Json.MAPPER.treeToValue(Json.parse(file), Rivals.class);
  }

  static ObjectNode learner(String type) {
    return Json.MAPPER.createObjectNode().put("type", type);
  }

  private static Rival tuned(BenchTask task, String type) {
    JsonNode learner = new RivalSearch(task, type).best();
    return new Rival(learner, task.meanTotal(learner, 1, SEEDS), task.late(learner, LONG_SEEDS));
  }

  double bestTotal() {
    return Math.max(table.total(), tiles.total());
  }

  double bestLate() {
    return Math.max(table.late(), tiles.late());
  }
}
