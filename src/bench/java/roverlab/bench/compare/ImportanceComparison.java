package roverlab.bench.compare;

import static roverlab.bench.compare.Replication.mean;
import static roverlab.learn.ReachRun.learner;
import static roverlab.learn.ReachRun.task;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import roverlab.core.ControlLoop;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.Plot;
import roverlab.learn.LearnerSettings;
import roverlab.learn.ReachRun;
import roverlab.run.Trial;
import roverlab.study.statistics.Interval;
import roverlab.task.ReachWall;

/** Rewrites the results in sensor-importance.md. */
final class ImportanceComparison {
  /** Auto was designed, and is tested, on seeds 1 to 200. */
  private static final long FIRST_SEED = 10_001;

  private static final int SEEDS = 200;
  private static final int EPISODES_DRAWN = 30;

  private record Named<T>(String name, T value) {}

  private record Goal(String name, String settings) {}

  private static final List<Goal> GOALS =
      List.of(
          new Goal("The paper's task", "'target': 0"),
          new Goal("`target` 5", "'target': 5"),
          new Goal("Goal-only reward", "'reward': 'goal'"),
          new Goal("Goal-only, `target` 5", "'reward': 'goal', 'target': 5"));

  private static final Named<LearnerSettings> PLAIN =
      new Named<>("Plain", learner("weighted-average"));
  private static final Named<LearnerSettings> PAPER = new Named<>("Paper", learner("importance"));
  private static final Named<LearnerSettings> AUTO = new Named<>("Auto", learner("auto"));
  private static final Named<LearnerSettings> SCRIPT = new Named<>("Scripted", learner("scripted"));

  /** What is kept of one run. */
  private record Result(double actions, boolean statesRight, double minutes, List<Integer> curve) {
    static Result of(ReachWall task, ControlLoop run) {
      return new Result(
          (double) run.tally().steps(),
          ReachRun.statesAreRight(task, run),
          run.tally().seconds() / 60,
          run.tally().bins().stream().map(bin -> bin.steps).toList());
    }
  }

  private ImportanceComparison() {}

  static void write(Path docs) throws IOException {
    DocPage page = new DocPage(docs.resolve("sensor-importance.md"));
    actions(page);
    stateCounts(page);
    worstCases(page);
    wheels(page);
    page.figure(curves("reach-wall-paper", "The paper's task", ""));
    page.figure(
        curves("reach-wall-target", "Target 5, with 8 sensors", "'target': 5, 'extraSensors': 6"));
  }

  private static List<Result> runs(String settings, Named<LearnerSettings> learner) {
    ReachWall task = task(settings);
    return LongStream.range(FIRST_SEED, FIRST_SEED + SEEDS)
        .parallel()
        .mapToObj(
            seed -> {
              Trial trial = Trial.simulated(task, learner.value, seed);
              trial.runToEnd();
              return Result.of(task, trial.loop());
            })
        .toList();
  }

  private static String whole(Interval interval) {
    String mean = String.format(Locale.ROOT, "%,.0f", interval.mean());
    return interval.deviation() == 0
        ? mean
        : String.format(Locale.ROOT, "%s ± %,.0f", mean, Math.ceil(interval.halfWidth()));
  }

  private static double percentRight(List<Result> runs) {
    return 100.0 * runs.stream().filter(Result::statesRight).count() / runs.size();
  }

  private static String percent(double value) {
    return Text.plain(value) + "%";
  }

  private static List<String> row(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }

  private static void actions(DocPage page) throws IOException {
    List<Named<LearnerSettings>> learners =
        List.of(
            PLAIN,
            PAPER,
            new Named<>("Paper, blind", learner("importance", "'maxStates': 1")),
            new Named<>("Auto, no merging", learner("auto", "'merging': 'none'")),
            new Named<>("Auto, blind", learner("auto", "'merging': 'blind'")),
            AUTO,
            SCRIPT);
    List<List<String>> rows = new ArrayList<>();
    for (Goal goal : GOALS) {
      for (int sensors : new int[] {2, 8}) {
        String settings = goal.settings + ", 'extraSensors': " + (sensors - 2);
        rows.add(
            row(
                goal.name + ", " + sensors + " sensors",
                learners.stream().map(each -> whole(mean(runs(settings, each), Result::actions)))));
      }
    }
    page.table("actions", row("Actions in 100 episodes", learners.stream().map(Named::name)), rows);
  }

  private static void stateCounts(DocPage page) throws IOException {
    List<Named<String>> cases = new ArrayList<>();
    GOALS.forEach(goal -> cases.add(new Named<>(goal.name, goal.settings)));
    cases.add(new Named<>("A in millimetres (`scale` 1000)", "'scale': 1000"));
    cases.add(new Named<>("Six noisy copies of A", "'extraSensors': 6, 'extraKind': 'copy'"));
    cases.add(new Named<>("Six sensors of noise", "'extraSensors': 6"));
    page.table(
        "states",
        List.of("Runs whose state counts end right", PAPER.name, AUTO.name),
        cases.stream()
            .map(
                each ->
                    row(
                        each.name,
                        Stream.of(PAPER, AUTO)
                            .map(learner -> percent(percentRight(runs(each.value, learner))))))
            .toList());
  }

  /** 2, 3, 5 and 8 sensors, noise and copies, both walls, and the units of A from end to end. */
  private static List<String> variants() {
    List<String> variants = new ArrayList<>();
    for (int extra : new int[] {0, 1, 3, 6}) {
      for (String kind : extra == 0 ? List.of("noise") : List.of("noise", "copy")) {
        for (String wall : List.of("A", "B")) {
          String scale = List.of("0.001", "1", "10000").get(variants.size() % 3);
          variants.add(
              "'extraSensors': %d, 'extraKind': '%s', 'wall': '%s', 'scale': %s"
                  .formatted(extra, kind, wall, scale));
        }
      }
    }
    return variants;
  }

  private static void worstCases(DocPage page) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Goal goal : GOALS) {
      List<List<Result>> all =
          variants().stream().map(variant -> runs(goal.settings + ", " + variant, AUTO)).toList();
      List<Result> many = runs(goal.settings + ", 'extraSensors': 22", AUTO);
      rows.add(
          List.of(
              goal.name,
              whole(
                  all.stream()
                      .map(runs -> mean(runs, Result::actions))
                      .max(Comparator.comparingDouble(Interval::mean))
                      .orElseThrow()),
              percent(
                  all.stream().mapToDouble(ImportanceComparison::percentRight).min().orElseThrow()),
              String.format(
                  Locale.ROOT,
                  "%,.0f",
                  all.stream()
                      .flatMap(List::stream)
                      .mapToDouble(Result::actions)
                      .max()
                      .orElseThrow()),
              whole(mean(many, Result::actions)) + ", " + percent(percentRight(many))));
    }
    page.table(
        "worst",
        List.of("Auto", "Worst mean", "Worst share right", "Worst single run", "24 sensors"),
        rows);
  }

  private static void wheels(DocPage page) throws IOException {
    List<Named<LearnerSettings>> learners = List.of(PLAIN, PAPER, AUTO, SCRIPT);
    List<List<String>> rows = new ArrayList<>();
    for (String form : List.of("forward-back", "eight-moves")) {
      rows.add(
          row(
              "`" + form + "`",
              learners.stream()
                  .map(
                      each ->
                          mean(runs("'form': '" + form + "'", each), Result::minutes).brief())));
    }
    page.table(
        "wheels", row("Robot minutes for 100 episodes", learners.stream().map(Named::name)), rows);
  }

  private static Plot curves(String id, String title, String settings) {
    List<Figure.Series> series = new ArrayList<>();
    for (Named<LearnerSettings> learner : List.of(PLAIN, PAPER, AUTO)) {
      List<Result> runs = runs(settings, learner);
      List<Figure.Point> points =
          IntStream.range(0, EPISODES_DRAWN)
              .mapToObj(episode -> mean(runs, run -> run.curve.get(episode)).at(episode + 1))
              .toList();
      series.add(new Figure.Series(Text.plain(learner.name), series.size(), false, false, points));
    }
    return new Plot(
        new Figure(
            id,
            Figure.Style.LINES,
            Text.plain(title),
            Text.plain("Episode"),
            Text.plain("Actions"),
            series));
  }
}
