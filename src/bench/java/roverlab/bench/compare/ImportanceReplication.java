package roverlab.bench.compare;

import static roverlab.bench.compare.Replication.SEEDS;
import static roverlab.bench.compare.Replication.design;
import static roverlab.bench.compare.Replication.mean;
import static roverlab.bench.compare.Replication.percent;
import static roverlab.bench.compare.Replication.share;
import static roverlab.bench.compare.Replication.titles;
import static roverlab.bench.compare.Replication.whole;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import roverlab.figure.Figure;
import roverlab.figure.Numbers;
import roverlab.figure.Plot;
import roverlab.settings.Settings;
import roverlab.store.RunSummary;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.report.ComparisonFigures;
import roverlab.study.statistics.Results;

/** The claims of Kimura's paper on sensor importance. */
final class ImportanceReplication {
  private static final String BOTH =
      "'arms': [{'learner': {'type': ['weighted-average', 'importance'], 'gamma': $gamma}}]";

  private static final List<Spread.Factor> FACTORS =
      List.of(
          new Spread.Factor("extraSensors", "0 1 3 6"),
          new Spread.Factor("extraKind", "noise copy"),
          new Spread.Factor("wall", "A B"),
          new Spread.Factor("scale", "0.1 1 10"),
          new Spread.Factor("target", "0 5"),
          new Spread.Factor("reward", "immediate goal"),
          new Spread.Factor("gamma", "0 0.5 0.9"));

  /** One setting's runs: the plain learner's, the method's, and the method's first episodes. */
  private record Outcome(
      String goal, List<RunSummary> plain, List<RunSummary> method, List<RunSummary> opening) {
    static Outcome of(String plan, int seeds) {
      Design design = design(plan, seeds);
      List<List<RunSummary>> runs = Sweep.summaries(design);
      List<RunSummary> opening =
          Sweep.summaries(design(plan.replace("'episodes': 100", "'episodes': 1"), seeds))
              .getLast();
      return new Outcome(
          Settings.write(design.arms().getFirst().task()).path("wall").asText(),
          runs.getFirst(),
          runs.getLast(),
          opening);
    }

    boolean goalLeads(RunSummary run) {
      return run.importance().keySet().stream()
          .allMatch(
              sensor -> sensor.equals(goal) || importance(run, sensor) < importance(run, goal));
    }

    boolean statesRight(RunSummary run) {
      return run.states().entrySet().stream()
          .allMatch(sensor -> sensor.getValue() == (sensor.getKey().equals(goal) ? 11 : 1));
    }

    boolean faster() {
      return mean(method, RunSummary::total).mean() < mean(plain, RunSummary::total).mean();
    }
  }

  private ImportanceReplication() {}

  static void write(DocPage page) throws IOException {
    asInThePaper(page);
    Spread<Outcome> spread =
        new Spread<>(
            FACTORS,
            200,
            """
            'task': {'type': 'reach-wall', 'episodes': 100, 'extraSensors': $extraSensors, 'extraKind': $extraKind,
              'wall': $wall, 'scale': $scale, 'target': $target, 'reward': $reward},
            """
                + BOTH,
            plan -> Outcome.of(plan, 5));
    page.table("importance-factors", List.of("Setting", "Values"), spread.factorRows());
    page.table(
        "importance-spread",
        titles("Claim", Spread.COLUMNS),
        List.of(
            spread.row(
                "The goal's sensor leads after one episode",
                one -> share(one.opening, one::goalLeads) > 0.5),
            spread.row("It leads after 100", one -> share(one.method, one::goalLeads) > 0.5),
            spread.row(
                "It ends with 11 states and the others with 1",
                one -> share(one.method, one::statesRight) > 0.5),
            spread.row("The method takes fewer actions than the plain learner", Outcome::faster)));
  }

  private static void asInThePaper(DocPage page) throws IOException {
    String plan = "'task': {'type': 'reach-wall', 'episodes': 100}, " + BOTH.replace("$gamma", "0");
    Outcome paper = Outcome.of(plan, SEEDS);
    Design design = design(plan, SEEDS);
    Results compared = Sweep.compare(design, List.of(paper.plain, paper.method), 0);
    List<Integer> seeds = IntStream.range(0, SEEDS).boxed().toList();
    page.table(
        "importance-claims",
        List.of("Claim", "200 seeds", "Single runs that show it"),
        List.of(
            band("A", 0.85, 0.9, paper.opening),
            band("B", 0.1, 0.15, paper.opening),
            List.of(
                "A leads within the first episode",
                "",
                percent(share(paper.opening, paper::goalLeads))),
            List.of(
                "A keeps 11 states and B is merged into 1",
                "A %s, B %s at the end"
                    .formatted(states(paper.method, "A"), states(paper.method, "B")),
                percent(share(paper.method, paper::statesRight))),
            List.of(
                "It converges faster than the plain learner",
                "%s actions against %s; paired difference %s"
                    .formatted(
                        whole(mean(paper.method, RunSummary::total)),
                        whole(mean(paper.plain, RunSummary::total)),
                        whole(compared.comparison().arms().getLast().difference().total())),
                percent(
                    share(
                        seeds,
                        seed -> paper.method.get(seed).total() < paper.plain.get(seed).total())))));
    Figure curve = ComparisonFigures.of(compared, List.of(), () -> {}).chart("mean");
    List<Figure.Series> means = curve.series().stream().filter(series -> !series.faint()).toList();
    page.figure(
        new Plot(
            new Figure(
                "replication-importance",
                curve.style(),
                curve.title(),
                curve.xLabel(),
                curve.yLabel(),
                means)));
  }

  private static List<String> band(String sensor, double low, double high, List<RunSummary> runs) {
    Predicate<RunSummary> within =
        run -> importance(run, sensor) >= low && importance(run, sensor) <= high;
    var all = mean(runs, run -> importance(run, sensor));
    return List.of(
        "%s has importance %s to %s after the first episode".formatted(sensor, low, high),
        Numbers.rounded(all.mean(), 2) + " ± " + Numbers.rounded(all.halfWidth(), 2),
        percent(share(runs, within)));
  }

  private static String states(List<RunSummary> runs, String sensor) {
    return Numbers.rounded(mean(runs, run -> run.states().get(sensor)).mean(), 1);
  }

  private static double importance(RunSummary run, String sensor) {
    return Objects.requireNonNullElse(run.importance().get(sensor), Double.NaN);
  }
}
