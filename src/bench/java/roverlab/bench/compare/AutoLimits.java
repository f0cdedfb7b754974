package roverlab.bench.compare;

import static roverlab.bench.compare.WallComparison.json;
import static roverlab.bench.compare.WallComparison.number;
import static roverlab.bench.compare.WallComparison.whole;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import roverlab.core.ControlLoop;
import roverlab.learn.KernelQSettings;
import roverlab.learn.LearnerSettings;
import roverlab.learn.ReachRun;
import roverlab.learn.ReflexSearchSettings;
import roverlab.run.Trial;
import roverlab.settings.Settings;
import roverlab.store.RunSummary;
import roverlab.study.statistics.Interval;
import roverlab.task.TaskSettings;

/** Auto's methods on the papers' tasks: where the reflex search fails, and how kernel-q does. */
final class AutoLimits {
  private static final int KERNEL_SEEDS = AnyTaskComparison.setting("SEEDS", 30);
  private static final int SEEDS = 30;
  private static final double FROZEN_AFTER_SECONDS = 30;
  private static final LearnerSettings REFLEXES = new ReflexSearchSettings();

  private AutoLimits() {}

  static void write(Path docs) throws IOException {
    frozen(new DocPage(docs.resolve("auto-wall-avoidance.md")));
    DocPage page = new DocPage(docs.resolve("auto.md"));
    avoiding(page);
    reaching(page);
  }

  private static BenchTask wall(String name, String settings) {
    return new BenchTask(name, (ObjectNode) json("{'type': 'wall-avoidance', " + settings + "}"));
  }

  private static List<RunSummary> runs(int seeds, LongFunction<Trial> trial) {
    return LongStream.rangeClosed(1, seeds).mapToObj(trial).map(Trial::runToEnd).toList();
  }

  private static String total(List<RunSummary> runs) {
    return whole(Interval.of(runs.stream().mapToDouble(RunSummary::total).toArray()));
  }

  private static void frozen(DocPage page) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    String shuffled = "'fault': 'actions-shuffled', 'faultAfterMinutes': ";
    for (BenchTask each :
        List.of(
            wall("square", "'arena': 'square'"),
            wall("pillars", "'arena': 'pillars', 'missRate': 0.3, 'chassis': {'speed': 0.3}"),
            wall("square, shuffled from minute 0", shuffled + 0),
            wall("square, shuffled from minute 10", shuffled + 10))) {
      TaskSettings task = each.settings();
      rows.add(
          List.of(
              each.name(),
              total(runs(WallSample.SEEDS, seed -> Trial.simulated(task, REFLEXES, seed))),
              total(runs(WallSample.SEEDS, seed -> frozen(task, seed)))));
    }
    page.table("frozen", List.of("Case", "Total, learning", "Total, frozen after 30 s"), rows);
  }

  private static Trial frozen(TaskSettings task, long seed) {
    ControlLoop start = Trial.simulated(task, REFLEXES, seed).loop();
    while (start.tally().seconds() < FROZEN_AFTER_SECONDS) {
      start.step();
    }
    return Trial.simulated(task, REFLEXES, seed, start.learner().policy(), false);
  }

  private static void avoiding(DocPage page) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (BenchTask each :
        List.of(
            wall("The default square, 30 min", "'minutes': 30"),
            wall("`small`, `missRate` 0, 2 h", "'minutes': 120, 'arena': 'small', 'missRate': 0"),
            wall("0.8 m beams, 30 min", "'minutes': 30, 'chassis': {'sensorRange': 0.8}"))) {
      TaskSettings task = each.settings();
      List<String> row = new ArrayList<>(List.of(each.name()));
      for (LearnerSettings learner : List.of(REFLEXES, tunedTable(each), new KernelQSettings())) {
        int seeds = learner instanceof KernelQSettings ? KERNEL_SEEDS : SEEDS;
        List<RunSummary> runs = runs(seeds, seed -> Trial.simulated(task, learner, seed));
        row.add(
            total(runs) + "; " + runs.stream().filter(RunSummary::spins).count() + " of " + seeds);
      }
      rows.add(row);
    }
    page.table(
        "avoiding",
        List.of("Total; runs that spin", "`reflex-search`", "Tuned `q-learning`", "`kernel-q`"),
        rows);
  }

  /** The best of the settings around those that won in the full search of each arena. */
  private static LearnerSettings tunedTable(BenchTask task) {
    List<JsonNode> grid = new ArrayList<>();
    for (double alpha : List.of(0.3, 1.0)) {
      for (double gamma : List.of(0.5, 0.95)) {
        for (double epsilon : List.of(0.0, 0.003)) {
          for (double seconds : List.of(0.025, 0.05, 0.1)) {
            grid.add(
                Rivals.learner("q-learning")
                    .put("alpha", alpha)
                    .put("gamma", gamma)
                    .put("epsilon", epsilon)
                    .put("stepSeconds", seconds));
          }
        }
      }
    }
    return Settings.read(
        LearnerSettings.class,
        grid.stream()
            .map(learner -> Map.entry(learner, task.meanTotal(learner, 100_001, 4)))
            .max(Comparator.comparingDouble(Map.Entry::getValue))
            .orElseThrow()
            .getKey());
  }

  private static void reaching(DocPage page) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (List<String> each :
        List.of(
            List.of("The paper's task", "'target': 0"),
            List.of("`target` 5, 8 sensors", "'target': 5, 'extraSensors': 6"),
            List.of("Goal-only, `target` 5", "'reward': 'goal', 'target': 5"))) {
      TaskSettings task = ReachRun.task(each.getLast());
      List<String> row = new ArrayList<>(List.of(each.getFirst()));
      for (String type : List.of("scripted", "importance", "count-and-plan", "kernel-q")) {
        int seeds = type.equals("kernel-q") ? KERNEL_SEEDS : SEEDS;
        List<RunSummary> runs =
            runs(seeds, seed -> Trial.simulated(task, ReachRun.learner(type), seed));
        row.add(number(runs.stream().mapToLong(RunSummary::steps).average().orElseThrow(), 0));
      }
      rows.add(row);
    }
    page.table(
        "reaching",
        List.of(
            "Actions in 100 episodes",
            "`scripted`",
            "`importance`",
            "`count-and-plan`",
            "`kernel-q`"),
        rows);
  }
}
