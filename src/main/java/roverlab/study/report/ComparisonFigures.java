package roverlab.study.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.figure.Exportable;
import roverlab.figure.Figure;
import roverlab.figure.Figure.Series;
import roverlab.figure.Figure.Style;
import roverlab.figure.HeatMap;
import roverlab.figure.Plot;
import roverlab.run.Labels;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Interval;
import roverlab.study.statistics.Results;
import roverlab.worker.Work;

/**
 * The figures of a comparison.
 *
 * @param drawn the places of the arms that have curves; each has the colour of its place in this
 *     list
 */
public record ComparisonFigures(List<Integer> drawn, List<Figure> charts, List<HeatMap> heatMaps) {
  /** As many as there are colours. */
  public static final int USUAL_CURVES = 8;

  /** As many as colours and dashes tell apart. */
  public static final int MOST_CURVES = 24;

  private static final int MOST_BARS = 24;
  private static final int MOST_ARMS_IN_DETAIL = 4;

  /**
   * Those that need only the runs' rows.
   *
   * @param chosen the places of the arms to draw; with none, the best are
   */
  public static ComparisonFigures of(Results results, List<Integer> chosen, Runnable checkpoint) {
    Comparison comparison = results.comparison();
    List<Integer> known = chosen.stream().filter(place -> place < results.arms().size()).toList();
    List<Integer> drawn = known.isEmpty() ? comparison.leading(USUAL_CURVES) : known;
    LearningCurves curves = new LearningCurves(results, drawn, checkpoint);
    List<Figure> charts =
        new ArrayList<>(List.of(curves.median(), totals(comparison, drawn), curves.mean()));
    if (comparison.objective() == Shape.Objective.SCORE) {
      charts.add(curves.ownReward());
      if (drawn.size() <= MOST_ARMS_IN_DETAIL) {
        charts.addAll(curves.ownRewardOfEachRun());
      }
    }
    if (comparison.axis() == Shape.Axis.EPISODE) {
      charts.add(importance(comparison, drawn));
    }
    return new ComparisonFigures(drawn, charts, HeatMaps.of(results.arms(), comparison));
  }

  /** With those that need the runs' steps too. */
  public static ComparisonFigures all(Work work, Results results, List<Integer> chosen) {
    ComparisonFigures figures = of(results, chosen, work::checkpoint);
    if (results.comparison().axis() == Shape.Axis.EPISODE
        && figures.drawn.size() <= MOST_ARMS_IN_DETAIL) {
      figures.charts.addAll(new SensorCurves(work, results, figures.drawn).figures());
    }
    return figures;
  }

  public Figure chart(String id) {
    return charts.stream().filter(chart -> chart.id().equals(id)).findFirst().orElseThrow();
  }

  public List<Exportable> exports() {
    return Stream.<Exportable>concat(charts.stream().map(Plot::new), heatMaps.stream()).toList();
  }

  /** A figure taken out of its page must still say that arms were left out. */
  static Text ofSome(Text measure, int shown, Comparison comparison) {
    int all = comparison.arms().size();
    return shown < all ? Text.of("{0}, {1} of {2} arms", measure, shown, all) : measure;
  }

  static Text measureOf(Comparison comparison, List<Integer> places) {
    List<String> measures = measuresOf(comparison, places);
    return measures.size() == 1 ? Labels.measure(measures.getFirst()) : Text.of("Importance");
  }

  private static List<String> measuresOf(Comparison comparison, List<Integer> places) {
    return places.stream().map(place -> comparison.arms().get(place).measure()).distinct().toList();
  }

  private static Figure totals(Comparison comparison, List<Integer> drawn) {
    List<Series> bars = new ArrayList<>();
    for (int place : drawn) {
      ArmSummary arm = comparison.arms().get(place);
      bars.add(
          bar(arm.name(), bars.size(), arm.total().within(arm.lowestTotal(), arm.highestTotal())));
    }
    Text label = comparison.totalLabel();
    Text title =
        Text.of(
            "{0}: mean and 95% interval, cut to the runs' range",
            ofSome(label, drawn.size(), comparison));
    return new Figure("totals", Style.BARS, title, Text.of("Arm"), label, bars);
  }

  private static Figure importance(Comparison comparison, List<Integer> drawn) {
    List<Series> bars = new ArrayList<>();
    boolean mixed = measuresOf(comparison, drawn).size() > 1;
    for (int place : drawn) {
      ArmSummary arm = comparison.arms().get(place);
      String name = mixed ? arm.name() + " (" + arm.measure() + ")" : arm.name();
      arm.meanImportance().entrySet().stream()
          .limit(MOST_BARS / drawn.size())
          .forEach(
              sensor ->
                  bars.add(
                      bar(
                          name + ": " + sensor.getKey(),
                          drawn.indexOf(place),
                          sensor.getValue().within(0, Double.POSITIVE_INFINITY))));
    }
    return new Figure(
        "importance",
        Style.BARS,
        Text.of("Final importance"),
        Text.of("Sensor"),
        measureOf(comparison, drawn),
        bars);
  }

  private static Series bar(String name, int colour, Interval value) {
    return new Series(Text.plain(name), colour, false, false, List.of(value.at(0)));
  }
}
