package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.table.TableImportance.Sensor;

/** Decides which of a surveyed table's columns and rows to fit, fits them, and says what it did. */
final class Analysis {
  static final int MOST_SENSORS = 200;

  /** Columns with gaps are fitted only while they leave this share of the rows complete. */
  private static final double LEAST_COMPLETE_SHARE = 0.1;

  private static final double POOR_FIT = 0.5;

  private final Table table;
  private final Survey survey;
  private final List<Text> notes;
  private final List<Column> sensors = new ArrayList<>();
  private final List<Column> fitted = new ArrayList<>();

  Analysis(Table table, Survey survey) {
    this.table = table;
    this.survey = survey;
    this.notes = new ArrayList<>(survey.notes());
  }

  /**
   * A column with gaps costs the others nothing unless it matters: if it does, all figures come
   * from the complete rows; if not, the others are fitted on every row as if it were absent.
   */
  TableImportance run() throws IOException {
    sortColumns();
    dropTheEmptiest();
    // Of two duplicates the earlier keeps its figures, which should be the one without gaps.
    fitted.sort(Comparator.comparing(column -> column.gaps() > 0));
    List<Column> full = fitted.stream().filter(column -> column.gaps() == 0).toList();
    List<BothFits> fits = new ArrayList<>();
    fits.add(
        new BothFits(
            survey.reward,
            fitted,
            survey.rows * survey.sampledComplete(fitted) / survey.sampled()));
    if (!full.isEmpty() && full.size() < fitted.size()) {
      fits.add(new BothFits(survey.reward, full, survey.rows));
    }
    feed(fits);
    BothFits.Result main = fits.getFirst().solve();
    Map<Column, Sensor> figures = new HashMap<>(byColumn(fitted, main));
    boolean gapsMatter =
        fitted.stream().anyMatch(column -> column.gaps() > 0 && matters(figures.get(column)));
    if (fits.size() > 1 && !gapsMatter) {
      main = fits.getLast().solve();
      figures.putAll(byColumn(full, main));
    }
    noteFindings(main, figures);
    return new TableImportance(
        survey.reward.name,
        main.rows(),
        TableImportance.finiteOrNull(main.intercept()),
        TableImportance.finiteOrNull(main.explained()),
        sensors.stream()
            .map(column -> figures.getOrDefault(column, new Sensor(column.name, null, null)))
            .toList(),
        List.copyOf(notes));
  }

  private void sortColumns() {
    List<String> text = new ArrayList<>();
    for (Column column : survey.candidates) {
      if (column.name.isEmpty()) {
        if (!column.isEmpty()) {
          notes.add(Text.of("Column {0} has no name, and is left out.", column.index + 1));
        }
      } else if (column.isText()) {
        text.add(Header.shown(column.name));
      } else {
        sensors.add(column);
        if (column.isEmpty()) {
          notes.add(Text.of("{0} is empty, so it has no figures.", column.name));
        } else if (column.isConstant()) {
          notes.add(Text.of("{0} is constant, so it has no figures.", column.name));
        } else {
          fitted.add(column);
        }
      }
    }
    if (!text.isEmpty()) {
      notes.add(Text.of("Text columns left out: {0}", String.join(", ", text)));
    }
    if (sensors.isEmpty()) {
      throw Refusal.badInput(
          Text.of("The table has no column of numbers besides {0}.", survey.reward.name));
    } else if (fitted.size() > MOST_SENSORS) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of(
              "The table has {0} sensors that vary; the limit is {1}.",
              fitted.size(), MOST_SENSORS));
    }
  }

  private void dropTheEmptiest() {
    List<Column> withGaps =
        fitted.stream()
            .filter(column -> column.gaps() > 0)
            .sorted(Comparator.comparingLong(Column::gaps).reversed())
            .toList();
    for (Column emptiest : withGaps) {
      long complete = survey.sampledComplete(fitted);
      if (complete >= fitted.size() + 2 && complete >= LEAST_COMPLETE_SHARE * survey.sampled()) {
        return;
      }
      fitted.remove(emptiest);
      notes.add(
          Text.of(
              "{0} has no number in {1} of {2} rows, which leaves too few complete ones. It is left out.",
              emptiest.name, emptiest.gaps(), survey.rows));
    }
  }

  /**
   * Stops where the survey did, so that totals stay out, as do rows that a logger has since added.
   */
  private void feed(List<BothFits> fits) throws IOException {
    long[] left = {survey.rows};
    table.read(
        row -> {
          if (row.hasReward()) {
            fits.forEach(fit -> fit.add(row));
            left[0]--;
          }
          return left[0] > 0;
        });
  }

  private static Map<Column, Sensor> byColumn(List<Column> columns, BothFits.Result result) {
    Map<Column, Sensor> figures = new HashMap<>();
    for (int input = 0; input < columns.size(); input++) {
      figures.put(columns.get(input), result.sensors().get(input));
    }
    return figures;
  }

  private static boolean matters(@Nullable Sensor sensor) {
    return sensor != null && Objects.requireNonNullElse(sensor.importance(), 0.0) > 0;
  }

  private void noteFindings(BothFits.Result main, Map<Column, Sensor> figures) {
    boolean rewardVaries = !Double.isNaN(main.explained());
    for (Column column : fitted) {
      Column.Example gap = column.firstGap();
      if (gap != null) {
        notes.add(
            main.rows() < survey.rows
                ? Text.of(
                    "{0} has no number in {1} of {2} rows, first on line {3}. Those rows are left out.",
                    column.name, column.gaps(), survey.rows, gap.line())
                : Text.of(
                    "{0} has no number in {1} of {2} rows, first on line {3}. It does not matter where it has one, so the others are fitted without it.",
                    column.name, column.gaps(), survey.rows, gap.line()));
      }
      if (rewardVaries && Objects.requireNonNull(figures.get(column)).importance() == null) {
        notes.add(
            Text.of(
                "{0} duplicates another column, perhaps in other units, or is a sum of several. It has no figures of its own.",
                column.name));
      }
    }
    if (!rewardVaries) {
      notes.add(Text.of("{0} is constant, so there is nothing to explain.", survey.reward.name));
    } else if (main.underdetermined()) {
      notes.add(
          Text.of(
              "There are too few rows for coefficients: {0}, with {1} sensors.",
              main.rows(), fitted.size()));
    } else if (main.explained() == 0) {
      notes.add(
          Text.of(
              "No sensor explains {0} better than chance would with this many rows.",
              survey.reward.name));
    } else if (main.explained() < POOR_FIT) {
      notes.add(
          Text.of(
              "The sensors, each by itself, explain only {0}% of the variance of {1}. The rest is noise, is not in the table, or needs sensors together.",
              Math.round(100 * main.explained()), survey.reward.name));
    }
  }
}
