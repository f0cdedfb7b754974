package roverlab.study.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.Figure.Series;
import roverlab.figure.Figure.Style;
import roverlab.run.RandomPlay;
import roverlab.store.RunSummary;
import roverlab.study.plan.Arm;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;

/** The curves of the arms that are drawn, read from their rows. */
final class LearningCurves {
  private static final int MOST_POINTS = 240;

  /** These bound what is read and held for all the arms together, however large the study. */
  private static final int ALL_BINS_READ = 500_000;

  private static final int ALL_POINTS_OF_SINGLE_RUNS = 12_000;
  private static final int MOST_SINGLE_RUNS = 20;
  private static final int MOST_RUNS = 1000;

  /** Each run has a colour of its own in an arm's figure. */
  private static final int MOST_RUNS_TOLD_APART = 8;

  private record Drawn(int place, int colour, Arm arm, Curves score, Curves reward) {
    Text name() {
      return Text.plain(arm.name());
    }
  }

  private final Comparison comparison;
  private final List<Drawn> arms = new ArrayList<>();
  private final double[] randomPlay;
  private final int mostRuns;
  private final int mostSingles;
  private boolean runsLeftOut;

  LearningCurves(Results results, List<Integer> places, Runnable checkpoint) {
    comparison = results.comparison();
    int allBins = places.stream().mapToInt(place -> results.arms().get(place).bins()).sum();
    mostRuns = Math.clamp(ALL_BINS_READ / allBins, MOST_SINGLE_RUNS, MOST_RUNS);
    int allPoints = Math.min(allBins, places.size() * MOST_POINTS);
    mostSingles = Math.min(ALL_POINTS_OF_SINGLE_RUNS / allPoints, MOST_SINGLE_RUNS);
    for (int place : places) {
      Arm arm = results.arms().get(place);
      Drawn drawn =
          new Drawn(
              place,
              arms.size(),
              arm,
              new Curves(arm.bins(), MOST_POINTS),
              new Curves(arm.bins(), MOST_POINTS));
      List<RunRow> rows = results.rowsByArm().get(place);
      runsLeftOut |= rows.size() > mostRuns;
      for (RunRow row : rows.subList(0, Math.min(rows.size(), mostRuns))) {
        checkpoint.run();
        RunSummary run = row.summary();
        drawn.score.add(row.seed(), run.curve(), run.partialEnd());
        drawn.reward.add(row.seed(), run.rewardCurve(), run.partialEnd());
      }
      arms.add(drawn);
    }
    randomPlay =
        arms.stream()
            .map(drawn -> drawn.arm.task())
            .distinct()
            .mapToDouble(task -> RandomPlay.level(task, checkpoint))
            .toArray();
  }

  /** The first figure: what a typical run of each arm did, over the single runs. */
  Figure median() {
    List<Series> series = new ArrayList<>();
    for (Drawn drawn : arms) {
      int singles = drawn.score.size() < 2 ? 0 : Math.min(drawn.score.size(), mostSingles);
      for (int run = 0; run < singles; run++) {
        series.add(drawn.score.single(run, drawn.name(), drawn.colour, true));
      }
    }
    series.addAll(each(drawn -> drawn.score.median(drawn.name(), drawn.colour)));
    Text label = comparison.curveLabel();
    return figure("curve", withMiddleHalf(label), label, withRandomPlay(series));
  }

  Figure mean() {
    Text label = comparison.curveLabel();
    return figure(
        "mean",
        Text.of("{0}: mean and 95% interval, cut to the runs' range", ofShown(label)),
        label,
        withRandomPlay(each(drawn -> drawn.score.mean(drawn.name(), drawn.colour))));
  }

  Figure ownReward() {
    return figure(
        "reward",
        withMiddleHalf(rewardLabel()),
        rewardLabel(),
        each(drawn -> drawn.reward.median(drawn.name(), drawn.colour)));
  }

  /** For each arm, every run's own reward: the first paper's figures. */
  List<Figure> ownRewardOfEachRun() {
    List<Figure> figures = new ArrayList<>();
    for (Drawn drawn : arms) {
      int shown = Math.min(drawn.reward.size(), MOST_RUNS_TOLD_APART);
      List<Series> runs =
          IntStream.range(0, shown)
              .mapToObj(
                  run ->
                      drawn.reward.single(
                          run, Text.of("Seed {0}", drawn.reward.seed(run)), run, false))
              .toList();
      Text title =
          shown < drawn.reward.size()
              ? Text.of("{0}: own reward of each of the first {1} runs", drawn.name(), shown)
              : Text.of("{0}: own reward of each run", drawn.name());
      figures.add(figure("reward-" + drawn.place, title, rewardLabel(), runs));
    }
    return figures;
  }

  private Text rewardLabel() {
    return comparison.axis() == Shape.Axis.MINUTE
        ? Text.of("Own reward per minute")
        : Text.of("Own reward per episode");
  }

  private Text withMiddleHalf(Text label) {
    return Text.of("{0}: median and middle half", ofShown(label));
  }

  private Text ofShown(Text label) {
    Text some = ComparisonFigures.ofSome(label, arms.size(), comparison);
    return runsLeftOut ? Text.of("{0}, first {1} runs", some, mostRuns) : some;
  }

  private List<Series> each(Function<Drawn, Series> line) {
    return arms.stream().map(line).toList();
  }

  private List<Series> withRandomPlay(List<Series> series) {
    return Stream.concat(series.stream(), RandomPlay.line(series, randomPlay).stream()).toList();
  }

  private Figure figure(String id, Text title, Text yLabel, List<Series> series) {
    return new Figure(id, Style.LINES, title, comparison.axisLabel(), yLabel, series);
  }
}
