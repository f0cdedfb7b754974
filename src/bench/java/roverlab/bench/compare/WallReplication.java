package roverlab.bench.compare;

import static roverlab.bench.compare.Replication.SEEDS;
import static roverlab.bench.compare.Replication.design;
import static roverlab.bench.compare.Replication.mean;
import static roverlab.bench.compare.Replication.median;
import static roverlab.bench.compare.Replication.percent;
import static roverlab.bench.compare.Replication.share;
import static roverlab.bench.compare.Replication.titles;
import static roverlab.bench.compare.Replication.whole;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.HeatMap;
import roverlab.figure.Numbers;
import roverlab.figure.Plot;
import roverlab.store.RunSummary;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;

/** The claims of Doi, Ono, Ono, Kimura and Kobayashi, and what they left for later. */
final class WallReplication {
  private static final int Q = 0;
  private static final int SGA = 1;
  private static final int PRINTED = 2;
  private static final int STRICT = 3;
  private static final int PER_SECOND = 4;
  private static final int PAPERS_RUNS = 5;
  private static final List<String> STEPS =
      List.of("0.05", "0.1", "0.2", "0.35", "0.5", "0.75", "1", "2");
  private static final List<String> SAGS = List.of("0", "0.25", "0.5", "0.75");

  private static final String ARMS =
      """
      'arms': [{'learner': 'q-learning'}, {'learner': {'type': 'sga', 'baseline': $baseline}},
        {'learner': {'type': 'smdp-sga', 'motorCost': ['printed', 'strict', 'per-second'],
                     'baseline': $baseline, 'minSeconds': $minSeconds}}]""";

  private static final List<Spread.Factor> FACTORS =
      List.of(
          new Spread.Factor("arena", "square small hall corridor round l-shape pillars furnished"),
          new Spread.Factor("speed", "0.1 0.2 0.3"),
          new Spread.Factor("batterySag", "0 0.3"),
          new Spread.Factor("missRate", "0 0.1 0.2 0.4"),
          new Spread.Factor("sensorRange", "0.08 0.15 0.3"),
          new Spread.Factor("beamAngle", "15 30 45"),
          new Spread.Factor("minSeconds", "0.1 0.25 0.5"),
          new Spread.Factor("baseline", "0 -1"),
          new Spread.Factor("pauseSeconds", "0 0.2"));

  /** Runs by arm, in the order of {@link #ARMS}. */
  private record Arms(List<List<WallRun>> runs) {
    static Arms of(Design design) {
      return new Arms(Sweep.measure(design, (_, summary) -> WallRun.of(summary)));
    }

    double typical(int arm, ToDoubleFunction<WallRun> measure) {
      return median(runs.get(arm), measure);
    }

    double spinning(int arm) {
      return share(runs.get(arm), WallRun::spins);
    }

    boolean leads(int arm, ToDoubleFunction<WallRun> measure) {
      return typical(arm, measure) > Math.max(typical(Q, measure), typical(SGA, measure));
    }

    Arms experiment(int number) {
      return new Arms(
          runs.stream()
              .map(all -> all.subList(PAPERS_RUNS * number, PAPERS_RUNS * (number + 1)))
              .toList());
    }
  }

  private record Claim(String name, Predicate<Arms> holds) {}

  private static final List<Claim> CLAIMS =
      List.of(
          new Claim(
              "A stochastic policy does better: SGA earns more than Q-learning",
              arms -> arms.typical(SGA, WallRun::reward) > arms.typical(Q, WallRun::reward)),
          new Claim(
              "Q-learning peaks higher than SGA",
              arms -> arms.typical(Q, WallRun::peak) > arms.typical(SGA, WallRun::peak)),
          new Claim(
              "Q-learning swings more than SGA",
              arms -> arms.typical(Q, WallRun::swing) > arms.typical(SGA, WallRun::swing)),
          new Claim("SGA sometimes learns to spin", arms -> arms.spinning(SGA) > 0),
          new Claim("The SMDP form earns the most", arms -> arms.leads(PRINTED, WallRun::reward)),
          new Claim(
              "The SMDP form swings the least", arms -> arms.leads(PRINTED, run -> -run.swing())),
          new Claim("The SMDP form never spins", arms -> arms.spinning(PRINTED) == 0),
          new Claim(
              "By the common score, the SMDP form is best",
              arms -> arms.leads(PRINTED, WallRun::score)),
          new Claim(
              "By score, it is best with the `strict` reward",
              arms -> arms.leads(STRICT, WallRun::score)),
          new Claim(
              "By score, it is best with our `per-second` reward",
              arms -> arms.leads(PER_SECOND, WallRun::score)),
          new Claim("With `per-second` it never spins", arms -> arms.spinning(PER_SECOND) == 0));

  private WallReplication() {}

  static void write(DocPage page) throws IOException {
    atOurDefaults(page);
    stepAgainstSag(page);
    leftForLater(page);
    Spread<Arms> spread =
        new Spread<>(
            FACTORS,
            400,
            """
            'task': {'type': 'wall-avoidance', 'arena': $arena, 'missRate': $missRate, 'pauseSeconds': $pauseSeconds,
              'chassis': {'speed': $speed, 'batterySag': $batterySag, 'sensorRange': $sensorRange, 'beamAngle': $beamAngle}},
            """
                + ARMS,
            plan -> Arms.of(design(plan, 20)));
    page.table("wall-factors", List.of("Setting", "Values"), spread.factorRows());
    page.table(
        "wall-spread",
        titles("Claim", Spread.COLUMNS),
        CLAIMS.stream().map(claim -> spread.row(claim.name, claim.holds)).toList());
  }

  private static void atOurDefaults(DocPage page) throws IOException {
    Design design =
        design(
            "'task': 'wall-avoidance', "
                + ARMS.replace("$baseline", "0").replace("$minSeconds", "0.5"),
            SEEDS);
    List<List<RunSummary>> summaries = Sweep.summaries(design);
    Arms arms =
        new Arms(summaries.stream().map(runs -> runs.stream().map(WallRun::of).toList()).toList());
    page.table(
        "wall-learners",
        List.of(
            "Learner",
            "Own reward",
            "Peak",
            "Swing",
            "Score",
            "Mean score",
            "Metres",
            "Contacts per metre",
            "Spin",
            "Push"),
        IntStream.rangeClosed(Q, PRINTED)
            .mapToObj(arm -> learnerRow(design.arms().get(arm).group(), arms.runs.get(arm)))
            .toList());
    List<Arms> experiments =
        IntStream.range(0, SEEDS / PAPERS_RUNS).mapToObj(arms::experiment).toList();
    page.table(
        "wall-claims",
        List.of("Claim", "200 seeds", "Experiments of 5 runs that show it"),
        CLAIMS.stream()
            .map(
                claim ->
                    List.of(
                        claim.name,
                        claim.holds.test(arms) ? "holds" : "**fails**",
                        percent(share(experiments, claim.holds))))
            .toList());
    List<Figure.Series> medians = new ArrayList<>();
    for (int arm = Q; arm <= PRINTED; arm++) {
      List<RunSummary> runs = summaries.get(arm);
      List<Figure.Point> points =
          IntStream.range(0, 30)
              .mapToObj(
                  bin ->
                      quartiles(
                          bin + 1,
                          runs.stream().map(run -> run.rewardCurve().get(bin)).sorted().toList()))
              .toList();
      medians.add(
          new Figure.Series(Text.plain(design.arms().get(arm).group()), arm, false, false, points));
    }
    page.figure(
        new Plot(
            new Figure(
                "replication-wall-reward",
                Figure.Style.LINES,
                Text.plain("Own reward per minute: the median and middle half of 200 runs"),
                Text.plain("Minute"),
                Text.plain("Own reward"),
                medians)));
  }

  private static Figure.Point quartiles(double x, List<Double> sorted) {
    return new Figure.Point(
        x,
        median(sorted, value -> value),
        sorted.get(sorted.size() / 4),
        sorted.reversed().get(sorted.size() / 4));
  }

  private static List<String> learnerRow(String name, List<WallRun> runs) {
    return List.of(
        "`" + name + "`",
        whole(median(runs, WallRun::reward)),
        whole(median(runs, WallRun::peak)),
        whole(median(runs, WallRun::swing)),
        whole(median(runs, WallRun::score)),
        whole(mean(runs, WallRun::score)),
        whole(median(runs, WallRun::metres)),
        Numbers.rounded(
            mean(runs, WallRun::contacts).mean() / mean(runs, WallRun::metres).mean(), 2),
        percent(share(runs, WallRun::spins)),
        percent(share(runs, WallRun::pushes)));
  }

  private static void stepAgainstSag(DocPage page) throws IOException {
    List<List<String>> best = new ArrayList<>();
    for (String learner : List.of("q-learning", "sga")) {
      String plan =
          "'task': {'type': 'wall-avoidance', 'chassis': {'batterySag': %s}}, 'arms': [{'learner': {'type': '%s', 'stepSeconds': %s}}]"
              .formatted(SAGS, learner, STEPS);
      Arms arms = Arms.of(design(plan, SEEDS));
      double[][] scores = new double[SAGS.size()][STEPS.size()];
      List<String> row = new ArrayList<>(List.of("`" + learner + "`"));
      for (int sag = 0; sag < SAGS.size(); sag++) {
        double[] bySteps = scores[sag];
        for (int step = 0; step < STEPS.size(); step++) {
          bySteps[step] = arms.typical(sag * STEPS.size() + step, WallRun::overall);
        }
        int top =
            IntStream.range(0, STEPS.size())
                .boxed()
                .max(Comparator.comparingDouble(step -> bySteps[step]))
                .orElseThrow();
        row.add(whole(bySteps[top]) + " at " + STEPS.get(top) + " s");
      }
      best.add(row);
      page.figure(
          new HeatMap(
              "replication-step-" + learner,
              Text.plain(learner + ": score a minute over the whole run (median)"),
              Text.of("Score per minute"),
              new HeatMap.Side("stepSeconds", STEPS),
              new HeatMap.Side("batterySag", SAGS),
              scores,
              HeatMap.ranked(Arrays.stream(scores).flatMapToDouble(Arrays::stream), true)));
    }
    Arms eventDriven =
        Arms.of(
            design(
                "'task': {'type': 'wall-avoidance', 'chassis': {'batterySag': %s}}, 'arms': [{'learner': 'smdp-sga'}]"
                    .formatted(SAGS),
                SEEDS));
    best.add(
        titles(
            "`smdp-sga`, untuned",
            eventDriven.runs.stream().map(runs -> whole(median(runs, WallRun::overall))).toList()));
    page.table("wall-steps", titles("Best score, with `batterySag`", SAGS), best);
  }

  private static void leftForLater(DocPage page) throws IOException {
    Design design =
        design(
            """
            'task': 'wall-avoidance', 'arms': [{'learner': {'type': 'smdp-sga',
              'motorCost': ['printed', 'strict', 'per-second'], 'beta': [0.8, 0.103], 'alpha': [0.07, 0.02, 0.005]}}]""",
            SEEDS);
    Arms arms = Arms.of(design);
    List<List<String>> rows = new ArrayList<>();
    for (int arm = 0; arm < design.arms().size(); arm++) {
      List<WallRun> runs = arms.runs.get(arm);
      List<String> row = new ArrayList<>(design.arms().get(arm).varied().values());
      row.addAll(
          List.of(
              whole(median(runs, WallRun::score)),
              whole(mean(runs, WallRun::score)),
              whole(median(runs, WallRun::metres)),
              percent(share(runs, WallRun::spins)),
              percent(share(runs, WallRun::pushes))));
      rows.add(row);
    }
    page.table(
        "wall-later",
        List.of("`motorCost`", "β", "α", "Score", "Mean score", "Metres", "Spin", "Push"),
        rows);
  }
}
