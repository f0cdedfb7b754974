package roverlab.bench.compare;

import static roverlab.bench.compare.WallComparison.number;
import static roverlab.bench.compare.WallComparison.verdict;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import roverlab.settings.Json;
import roverlab.study.statistics.Interval;

/** Sets {@code kernel-q} beside rivals tuned for each task, and rewrites auto.md's tables. */
final class AnyTaskComparison {
  private static final Path NEW_TASKS = Path.of("src/bench/learning/tasks");
  private static final Path DESIGN_TASKS = Path.of("../shared/tasks");
  private static final Path DEEP_RIVALS = Path.of("src/bench/learning/deep_rivals.json");

  /** Sensors that a task cannot be done without. No reward formula names diag, s0, s1, s2 or s7. */
  private static final Map<String, List<String>> NEEDED =
      Map.of(
          "orbit-dynamics", List.of("diag", "side"),
          "posts8-noise10", List.of("s0", "s1", "s7"),
          "left-wall-far", List.of("diag", "side"),
          "fast-noisy", List.of("s0", "s1", "s2"));

  private static final List<String> GIVEN_NOISE = List.of("wall", "whiskers", "open-space");

  /** One task's results. Scores are for 10 minutes. */
  private record Contest(BenchTask task, Rivals rivals, KernelRuns ours) {
    /** New ground runs out, so a long run says nothing of what can be earned. */
    boolean runsOut() {
      return task.json().path("reward").asText().contains("newGround");
    }

    double reference() {
      double best = runsOut() ? StatUtils.max(ours.totals()) : ours.best();
      return Math.max(Math.max(rivals.bestLate(), rivals.bestTotal()), best);
    }

    double regret(double total) {
      return reference() - total;
    }

    double regret() {
      return regret(StatUtils.mean(ours.totals()));
    }

    double ratio() {
      return regret() / regret(rivals.bestTotal());
    }

    double lateShare() {
      return (ours.late() - rivals.random()) / regret(rivals.random());
    }
  }

  private AnyTaskComparison() {}

  /** The variables SEEDS, DESIGN_SEEDS and LONG_SEEDS ask for fewer runs than the full set. */
  static void write(Path docs) throws IOException {
    DocPage page = new DocPage(docs.resolve("auto.md"));
    List<Contest> fresh = hold(NEW_TASKS, setting("SEEDS", Rivals.SEEDS));
    regrets(page, "new", fresh);
    List<Contest> design = hold(DESIGN_TASKS, setting("DESIGN_SEEDS", Rivals.SEEDS));
    if (!design.isEmpty()) {
      regrets(page, "design", design);
      List<Contest> all = Stream.concat(fresh.stream(), design.stream()).toList();
      importance(page, all);
      noise(page, all);
      deepRivals(page, all);
    }
  }

  static int setting(String variable, int usual) {
    return Integer.parseInt(System.getenv().getOrDefault(variable, Integer.toString(usual)));
  }

  private static List<Contest> hold(Path folder, int seeds) throws IOException {
    List<Contest> contests = new ArrayList<>();
    for (BenchTask task : BenchTask.in(folder)) {
      System.err.println("Running " + task.name());
      KernelRuns ours = KernelRuns.of(task, seeds, setting("LONG_SEEDS", 5));
      contests.add(new Contest(task, Rivals.of(task), ours));
    }
    return contests;
  }

  private static void regrets(DocPage page, String table, List<Contest> contests)
      throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Contest each : contests) {
      Rivals rivals = each.rivals();
      double halfWidth =
          Interval.of(each.ours().totals()).halfWidth() / each.regret(rivals.bestTotal());
      rows.add(
          List.of(
              "`" + each.task().name() + "`",
              each.ours().runs().size() + ", " + each.ours().longRuns().size(),
              score(each.regret(rivals.random())),
              score(each.regret(rivals.table().total())),
              score(each.regret(rivals.tiles().total())),
              score(each.regret()),
              number(each.ratio(), 2) + " ± " + number(halfWidth, 2) + verdict(each.ratio() <= 1.2),
              each.runsOut()
                  ? "–"
                  : number(100 * each.lateShare(), 0) + "%" + verdict(each.lateShare() >= 0.9)));
    }
    double mean = StatUtils.geometricMean(contests.stream().mapToDouble(Contest::ratio).toArray());
    rows.add(
        List.of("Geometric mean", "", "", "", "", "", number(mean, 2) + verdict(mean <= 0.5), ""));
    page.table(
        table,
        List.of(
            "Task",
            "Seeds: 10 min, 2 h",
            "Regret: `random`",
            "`q-learning`",
            "`sarsa`",
            "`kernel-q`",
            "÷ better rival",
            "After 2 h"),
        rows);
  }

  private static void importance(DocPage page, List<Contest> contests) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Contest each : contests) {
      List<String> needed = NEEDED.get(each.task().name());
      if (needed != null) {
        List<KernelRuns.Run> runs = each.ours().runs();
        long right = runs.stream().filter(run -> leads(each.task(), needed, run)).count();
        rows.add(
            List.of(
                "`" + each.task().name() + "`",
                String.join(", ", needed),
                right + " of " + runs.size() + verdict(right >= 0.95 * runs.size())));
      }
    }
    page.table(
        "importance",
        List.of("Task", "Sensors that matter", "Runs where all lead every noise sensor"),
        rows);
  }

  private static boolean leads(BenchTask task, List<String> needed, KernelRuns.Run run) {
    double least = Double.POSITIVE_INFINITY;
    double noise = 0;
    JsonNode sensors = task.json().path("sensors");
    for (int i = 0; i < sensors.size(); i++) {
      String name = sensors.path(i).path("name").asText();
      double importance = Objects.requireNonNullElse(run.importance().get(name), 0.0);
      if (needed.contains(name)) {
        least = Math.min(least, importance);
      } else if (sensors.path(i).path("kind").asText().equals("noise")) {
        noise = Math.max(noise, importance);
      }
    }
    return least > noise;
  }

  private static void noise(DocPage page, List<Contest> contests) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Contest each : contests) {
      if (GIVEN_NOISE.contains(each.task().name())) {
        ObjectNode json = each.task().json().deepCopy();
        ArrayNode sensors = json.withArray("sensors");
        IntStream.range(0, 10)
            .forEach(i -> sensors.addObject().put("name", "noise" + i).put("kind", "noise"));
        BenchTask noisy = new BenchTask(each.task().name() + "+noise", json);
        double[] totals = KernelRuns.of(noisy, setting("DESIGN_SEEDS", Rivals.SEEDS), 0).totals();
        double regret = each.regret(StatUtils.mean(totals));
        double ratio = regret / each.regret();
        rows.add(
            List.of(
                "`" + each.task().name() + "`",
                score(each.regret()),
                score(regret),
                number(ratio, 2) + verdict(ratio <= 1.5)));
      }
    }
    page.table("noise", List.of("Task", "Regret", "With ten noise sensors", "Ratio"), rows);
  }

  /** From the totals that deep_rivals.py left. */
  private static void deepRivals(DocPage page, List<Contest> contests) throws IOException {
    JsonNode totals =
        Files.exists(DEEP_RIVALS) ? Json.parse(DEEP_RIVALS) : Json.MAPPER.missingNode();
    List<List<String>> rows = new ArrayList<>();
    for (Contest each : contests) {
      if (totals.path(each.task().name()).has("ppo")) {
        List<String> row =
            new ArrayList<>(List.of("`" + each.task().name() + "`", score(each.regret())));
        for (String rival : List.of("dqn", "ppo")) {
          double[] runs =
              Json.MAPPER.treeToValue(totals.path(each.task().name()).path(rival), double[].class);
          double regret = each.regret(Arrays.stream(runs).average().orElseThrow());
          double ratio = each.regret() / regret;
          row.add(score(regret) + " (" + runs.length + ")");
          row.add(number(ratio, 2) + verdict(ratio <= 0.25));
        }
        rows.add(row);
      }
    }
    page.table(
        "deep",
        List.of("Task", "Regret: `kernel-q`", "DQN (seeds)", "Ratio", "PPO (seeds)", "Ratio"),
        rows);
  }

  private static String score(double value) {
    return number(value, Math.abs(value) < 20 ? 1 : 0);
  }
}
