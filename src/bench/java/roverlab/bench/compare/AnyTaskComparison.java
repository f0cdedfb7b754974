package roverlab.bench.compare;

import static roverlab.bench.compare.WallComparison.number;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import roverlab.settings.Json;
import roverlab.study.statistics.Interval;

/** Sets {@code kernel-q} beside rivals tuned for each task, and rewrites auto.md's tables. */
final class AnyTaskComparison {
  private static final Path NEW_TASKS = Path.of("src/bench/learning/tasks");
  private static final Path DESIGN_TASKS = Path.of("src/bench/learning/design");
  private static final Path SHARED_TASKS = Path.of("../shared/tasks");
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

    double ratioHalfWidth() {
      return Interval.of(ours.totals()).halfWidth() / regret(rivals.bestTotal());
    }

    double lateShare() {
      return (ours.late() - rivals.random()) / regret(rivals.random());
    }
  }

  private AnyTaskComparison() {}

  /** The variables SEEDS, DESIGN_SEEDS and LONG_SEEDS ask for fewer runs than the full set. */
  static void write(Path docs) throws IOException {
    DocPage page = new DocPage(docs.resolve("auto.md"));
    List<Contest> fresh = hold(BenchTask.in(NEW_TASKS), setting("SEEDS", Rivals.SEEDS));
    newTasks(page, fresh);
    List<BenchTask> shared = BenchTask.in(SHARED_TASKS);
    if (!shared.isEmpty()) {
      List<Contest> design =
          hold(
              Stream.concat(shared.stream(), BenchTask.in(DESIGN_TASKS).stream()).toList(),
              setting("DESIGN_SEEDS", Rivals.SEEDS));
      List<Contest> all = Stream.concat(fresh.stream(), design.stream()).toList();
      page.table(
          "summary",
          List.of(
              "Tasks",
              "Regret ÷ better rival's: geometric mean",
              "Worst task",
              "Beats both rivals",
              "At 90% after 2 h"),
          List.of(summary("New", fresh), summary("Used in its design", design)));
      everyFigure(all, fresh);
      importance(page, all);
      deepRivals(page, all);
      noise(page, all);
    }
  }

  static int setting(String variable, int usual) {
    return Integer.parseInt(System.getenv().getOrDefault(variable, Integer.toString(usual)));
  }

  private static List<Contest> hold(List<BenchTask> tasks, int seeds) throws IOException {
    List<Contest> contests = new ArrayList<>();
    for (BenchTask task : tasks) {
      System.err.println("Running " + task.name());
      KernelRuns ours = KernelRuns.of(task, seeds, setting("LONG_SEEDS", 3));
      contests.add(new Contest(task, Rivals.of(task), ours));
    }
    return contests;
  }

  private static List<String> summary(String name, List<Contest> contests) {
    double[] ratios = contests.stream().mapToDouble(Contest::ratio).toArray();
    Contest worst = Collections.max(contests, Comparator.comparingDouble(Contest::ratio));
    List<Contest> lasting = contests.stream().filter(each -> !each.runsOut()).toList();
    return List.of(
        name,
        number(StatUtils.geometricMean(ratios), 2),
        number(worst.ratio(), 2) + " (`" + worst.task().name() + "`)",
        Arrays.stream(ratios).filter(ratio -> ratio < 1).count() + " of " + ratios.length,
        lasting.stream().filter(each -> each.lateShare() >= 0.9).count() + " of " + lasting.size());
  }

  private static void newTasks(DocPage page, List<Contest> contests) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Contest each : contests) {
      rows.add(
          List.of(
              "`" + each.task().name() + "`",
              each.task().json().path("about").asText(),
              number(each.ratio(), 2) + " ± " + number(each.ratioHalfWidth(), 2),
              number(100 * each.lateShare(), 0) + "%"));
    }
    page.table(
        "new", List.of("Task", "The robot should", "Regret ÷ better rival's", "After 2 h"), rows);
  }

  private static void everyFigure(List<Contest> all, List<Contest> fresh) throws IOException {
    List<List<Object>> rows = new ArrayList<>();
    for (Contest each : all) {
      Rivals rivals = each.rivals();
      List<Object> row =
          new ArrayList<>(
              List.of(
                  each.task().name(),
                  fresh.contains(each) ? "new" : "design",
                  each.ours().runs().size(),
                  each.ours().longRuns().size()));
      DoubleStream.of(
              each.reference(),
              each.regret(rivals.random()),
              each.regret(rivals.table().total()),
              each.regret(rivals.tiles().total()),
              each.regret(),
              each.ratio(),
              each.ratioHalfWidth())
          .forEach(value -> row.add(rounded(value)));
      row.add(each.runsOut() ? "" : rounded(each.lateShare()));
      rows.add(row);
    }
    ResultFile.write(
        "any-task",
        List.of(
            "Task",
            "Set",
            "Seeds of 10 min",
            "Seeds of 2 h",
            "Reference score in 10 min",
            "Regret: random",
            "Regret: q-learning",
            "Regret: sarsa",
            "Regret: kernel-q",
            "Ratio to the better rival",
            "Half its 95% interval",
            "Share after 2 h"),
        rows);
  }

  private static double rounded(double value) {
    return Math.round(1000 * value) / 1000.0;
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
                right + " of " + runs.size()));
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
                number(ratio, 2)));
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
          row.add(score(regret));
          row.add(number(ratio, 2));
        }
        rows.add(row);
      }
    }
    page.table("deep", List.of("Task", "Regret: `kernel-q`", "DQN", "Ratio", "PPO", "Ratio"), rows);
  }

  private static String score(double value) {
    return number(value, Math.abs(value) < 20 ? 1 : 0);
  }
}
