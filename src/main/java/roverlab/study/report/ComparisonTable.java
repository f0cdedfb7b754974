package roverlab.study.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.figure.Numbers;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.Difference;
import roverlab.study.statistics.Interval;

/** A comparison as the page and the terminal show it: a heading and a cell for each column. */
public final class ComparisonTable {
  /** Of more arms than this, the best are shown. */
  public static final int MOST_ROWS = 100;

  private static final int MOST_SENSORS_NAMED = 3;

  /** One column after the arm's name. */
  public record Column(Text heading, Function<ArmSummary, Text> cell) {}

  private ComparisonTable() {}

  public static List<Column> columns(Comparison comparison) {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column(Text.of("Runs"), ComparisonTable::runs));
    columns.add(plain(comparison.totalLabel(), arm -> arm.total().brief()));
    if (comparison.arms().size() > 1) {
      columns.add(new Column(Text.of("Difference"), ComparisonTable::difference));
    }
    columns.add(plain(Text.of("Median total"), arm -> Numbers.brief(arm.medianTotal())));
    columns.add(plain(comparison.finalLabel(), arm -> arm.finalLevel().brief()));
    if (comparison.shows(Shape.Measure.METRES)) {
      columns.add(plain(Text.of("Metres forward"), arm -> arm.metres().brief()));
      if (comparison.shows(Shape.Measure.CONTACTS)) {
        columns.add(
            plain(
                Text.of("Contacts per metre"), arm -> Numbers.rounded(arm.contactsPerMetre(), 2)));
      }
    }
    if (comparison.axis() == Shape.Axis.EPISODE) {
      columns.add(new Column(Text.of("Final importance"), ComparisonTable::importance));
    }
    if (comparison.arms().stream().anyMatch(arm -> !arm.flaws().isEmpty())) {
      columns.add(new Column(Text.of("Runs gone wrong"), ComparisonTable::flaws));
    }
    return columns;
  }

  /** How to read the table. */
  public static Text legend(Comparison comparison) {
    Text intervals =
        Text.of(
            "Means ± 95% Student t intervals, of finished runs. {0} Final is the last third of a run, at most 10 minutes or episodes.",
            comparison.moreIsBetter()
                ? Text.of("A higher score is better.")
                : Text.of("Fewer actions are better."));
    return comparison.arms().size() == 1
        ? intervals
        : Text.of(
            "{0} Differences are of totals, from {1}, paired by seed; * marks one that is real, at 5% after correcting for the number of arms.",
            intervals, comparison.arms().get(comparison.baseline()).name());
  }

  private static Column plain(Text heading, Function<ArmSummary, String> cell) {
    return new Column(heading, cell.andThen(Text::plain));
  }

  private static Text runs(ArmSummary arm) {
    return arm.unfinished() == 0
        ? Text.plain(arm.finished())
        : Text.of("{0}, and {1} ended early", arm.finished(), arm.unfinished());
  }

  private static Text flaws(ArmSummary arm) {
    return arm.flaws().stream()
        .map(flawed -> Text.of("{0}: {1}", flawed.flaw().label(), flawed.runs()))
        .reduce((first, next) -> Text.of("{0}, {1}", first, next))
        .orElse(Text.plain(0));
  }

  private static Text difference(ArmSummary arm) {
    Difference difference = arm.difference();
    if (difference == null) {
      return Text.of("baseline");
    }
    Interval total = difference.total();
    String shown = (total.mean() > 0 ? "+" : "") + total.brief() + (difference.real() ? " *" : "");
    return difference.paired() || total.count() == 0
        ? Text.plain(shown)
        : Text.of("{0} (unpaired)", shown);
  }

  private static Text importance(ArmSummary arm) {
    String values =
        arm.meanImportance().entrySet().stream()
            .limit(MOST_SENSORS_NAMED)
            .map(sensor -> sensor.getKey() + " " + Numbers.rounded(sensor.getValue().mean(), 2))
            .collect(
                Collectors.joining(
                    ", ", "", arm.meanImportance().size() > MOST_SENSORS_NAMED ? ", …" : ""));
    return switch (arm.measure()) {
      case "regression" -> Text.of("{0} (regression)", values);
      case "decisions" -> Text.of("{0} (to decisions)", values);
      case "unit-free" -> Text.of("{0} (unit-free)", values);
      default -> Text.plain(values);
    };
  }
}
