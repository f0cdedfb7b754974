package roverlab.study.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.figure.Exportable;
import roverlab.figure.Figure;
import roverlab.figure.Figure.Series;
import roverlab.figure.Figure.Style;
import roverlab.figure.HeatMap;
import roverlab.figure.Plot;
import roverlab.run.Labels;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Expansion;
import roverlab.study.statistics.ArmResults;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Interval;

/** A comparison with its figures. */
public record ComparisonFigures(
    Comparison comparison, List<Figure> charts, List<HeatMap> heatMaps) {
  /** As many as there are colours. */
  public static final int MOST_CURVES = 8;

  private static final int MOST_BARS = 24;
  private static final int MOST_HEAT_MAPS = 12;

  public static ComparisonFigures of(List<ArmResults> results, Comparison comparison) {
    boolean minutes = comparison.moreIsBetter();
    List<Series> singles = new ArrayList<>();
    List<Series> means = new ArrayList<>();
    List<Series> medians = new ArrayList<>();
    List<Series> rewards = new ArrayList<>();
    for (int arm : comparison.leading(MOST_CURVES)) {
      int colour = means.size();
      singles.addAll(results.get(arm).singleRuns(colour));
      means.add(results.get(arm).curve(colour));
      medians.add(results.get(arm).median(colour));
      rewards.add(results.get(arm).ownReward(colour));
    }
    Text x = minutes ? Text.of("Minute") : Text.of("Episode");
    Text y = minutes ? Text.of("Score per minute") : Text.of("Actions per episode");
    List<Figure> charts = new ArrayList<>();
    charts.add(
        new Figure(
            "curve",
            Style.LINES,
            withInterval(ofBest(y, means, comparison)),
            x,
            y,
            Stream.concat(singles.stream(), means.stream()).toList()));
    if (results.stream().allMatch(ArmResults::hasMedian)) {
      charts.add(
          new Figure(
              "median",
              Style.LINES,
              Text.of("{0}: median", ofBest(y, medians, comparison)),
              x,
              y,
              medians));
    }
    charts.add(totals(comparison));
    if (minutes) {
      Text reward = Text.of("Own reward per minute");
      charts.add(
          new Figure(
              "reward",
              Style.LINES,
              withInterval(ofBest(reward, rewards, comparison)),
              x,
              reward,
              rewards));
    } else {
      charts.add(importance(comparison));
    }
    return new ComparisonFigures(comparison, charts, heatMaps(results, comparison));
  }

  public List<Exportable> exports() {
    return Stream.<Exportable>concat(charts.stream().map(Plot::new), heatMaps.stream()).toList();
  }

  /** A figure taken out of its page must still say that arms were left out. */
  private static Text ofBest(Text measure, List<Series> shown, Comparison comparison) {
    int all = comparison.arms().size();
    return shown.size() < all
        ? Text.of("{0}, best {1} of {2} arms", measure, shown.size(), all)
        : measure;
  }

  private static Text withInterval(Text measure) {
    return Text.of("{0}: mean and 95% interval", measure);
  }

  private static Figure totals(Comparison comparison) {
    List<Series> bars = new ArrayList<>();
    // Arms keep the colours of their curves, and those with no curve share the last one, grey.
    List<Integer> curves = comparison.leading(MOST_CURVES);
    for (int place :
        comparison.leading(
            curves.size() < comparison.arms().size() ? MOST_CURVES + 4 : MOST_CURVES)) {
      ArmSummary arm = comparison.arms().get(place);
      bars.add(
          bar(
              arm.name(),
              curves.contains(place) ? curves.indexOf(place) : MOST_CURVES - 1,
              arm.total()));
    }
    Text label = comparison.totalLabel();
    return new Figure(
        "totals",
        Style.BARS,
        withInterval(ofBest(label, bars, comparison)),
        Text.of("Arm"),
        label,
        bars);
  }

  private static Figure importance(Comparison comparison) {
    List<Series> bars = new ArrayList<>();
    List<Integer> shown = comparison.leading(MOST_CURVES);
    List<String> measures =
        shown.stream().map(place -> comparison.arms().get(place).measure()).distinct().toList();
    for (int place : shown) {
      ArmSummary arm = comparison.arms().get(place);
      String name = measures.size() == 1 ? arm.name() : arm.name() + " (" + arm.measure() + ")";
      arm.meanImportance().entrySet().stream()
          .limit(MOST_BARS / shown.size())
          .forEach(
              sensor ->
                  bars.add(
                      bar(name + ": " + sensor.getKey(), shown.indexOf(place), sensor.getValue())));
    }
    Text label = measures.size() == 1 ? Labels.measure(measures.getFirst()) : Text.of("Importance");
    return new Figure(
        "importance", Style.BARS, Text.of("Final importance"), Text.of("Sensor"), label, bars);
  }

  private static Series bar(String name, int colour, Interval value) {
    return new Series(Text.plain(name), colour, false, false, List.of(value.at(0)));
  }

  /**
   * One map for each entry of the plan that lists two settings. With more, the last two are mapped
   * once for each combination of the others.
   */
  private static List<HeatMap> heatMaps(List<ArmResults> results, Comparison comparison) {
    List<Arm> arms = results.stream().map(ArmResults::arm).toList();
    Map<Sheet, List<Integer>> sheets =
        IntStream.range(0, arms.size())
            .filter(place -> arms.get(place).varied().size() >= 2)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    place -> Sheet.of(arms.get(place)), LinkedHashMap::new, Collectors.toList()));
    List<HeatMap> maps = new ArrayList<>();
    for (Sheet sheet : sheets.keySet().stream().limit(MOST_HEAT_MAPS).toList()) {
      List<Integer> places = sheets.getOrDefault(sheet, List.of());
      HeatMap.Side down = side(sheet.down, places.stream().map(arms::get));
      HeatMap.Side across = side(sheet.across, places.stream().map(arms::get));
      double[][] totals = new double[down.values().size()][across.values().size()];
      Arrays.stream(totals).forEach(row -> Arrays.fill(row, Double.NaN));
      for (int place : places) {
        Map<String, String> varied = arms.get(place).varied();
        totals[down.values().indexOf(varied.get(sheet.down))][
                across.values().indexOf(varied.get(sheet.across))] =
            comparison.arms().get(place).total().mean();
      }
      Text title = Text.of("{0}: {1}", sheet.name, comparison.totalLabel());
      maps.add(
          new HeatMap(
              "heat-" + (maps.size() + 1),
              title,
              comparison.totalLabel(),
              across,
              down,
              totals,
              comparison.arms().stream()
                  .map(arm -> arm.total().mean())
                  .filter(Double::isFinite)
                  .distinct()
                  .sorted(
                      comparison.moreIsBetter()
                          ? Comparator.naturalOrder()
                          : Comparator.reverseOrder())
                  .toList()));
    }
    return maps;
  }

  private static HeatMap.Side side(String setting, Stream<Arm> arms) {
    return new HeatMap.Side(
        setting, arms.map(arm -> arm.varied().getOrDefault(setting, "")).distinct().toList());
  }

  private record Sheet(String name, String down, String across) {
    static Sheet of(Arm arm) {
      LinkedHashMap<String, String> others = new LinkedHashMap<>(arm.varied());
      String across = others.sequencedKeySet().removeLast();
      String down = others.sequencedKeySet().removeLast();
      return new Sheet(Expansion.name(arm.group(), others), down, across);
    }
  }
}
