package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.fit.effects.Effect;
import roverlab.table.TableImportance.Sensor;
import roverlab.table.TableImportance.Verdict;

/** Decides which of a surveyed table's columns to fit, fits them, and says what it did. */
final class Analysis {
  /** More columns than this with one fault share a note. */
  private static final int MOST_NOTED_SINGLY = 3;

  private final Survey survey;
  private final List<Text> notes;
  private final List<Column> sensors = new ArrayList<>();

  /** Of two duplicates the first is used, so those without gaps come first. */
  private final List<Column> varying;

  Analysis(Survey survey) {
    this.survey = survey;
    this.notes = new ArrayList<>(survey.notes());
    sortColumns();
    this.varying =
        sensors.stream()
            .filter(column -> !column.isEmpty() && (!column.isConstant() || column.gaps() > 0))
            .sorted(Comparator.comparing(column -> column.gaps() > 0))
            .toList();
  }

  private void sortColumns() {
    List<String> text = new ArrayList<>();
    for (Column column : survey.candidates) {
      if (column.name.isEmpty()) {
        if (!column.isEmpty()) {
          notes.add(Text.of("Column {0} has no name, and is left out.", column.index + 1));
        }
      } else if (column.isText()) {
        text.add(column.name);
      } else {
        sensors.add(column);
      }
    }
    if (!text.isEmpty()) {
      notes.add(Text.of("Text columns left out: {0}", ColumnNames.listed(text)));
    }
    if (sensors.isEmpty()) {
      throw Refusal.badInput(
          Text.of("The table has no column of numbers besides {0}.", survey.reward.name));
    }
    note(
        sensors.stream().filter(Column::isEmpty).toList(),
        column -> Text.of("{0} is empty, so it has no figures.", shown(column)),
        names -> Text.of("These columns are empty, so they have no figures: {0}", names));
  }

  TableImportance run(@Nullable RowOrder order, Runnable checkpoint) throws IOException {
    if (survey.reward.isConstant()) {
      notes.add(Text.of("{0} is constant, so there is nothing to explain.", survey.reward.name));
      return new TableImportance(
          survey.reward.name,
          survey.rows,
          null,
          null,
          null,
          Objects.requireNonNullElse(order, RowOrder.TIME),
          sensors.stream().map(column -> Sensor.withoutFigures(column.name)).toList(),
          List.of(),
          notes,
          List.of());
    }
    Findings found = new Findings(survey, varying, order, checkpoint);
    List<Column> fitted =
        varying.stream()
            .filter(each -> !each.isConstant() && !found.tooEmpty.contains(each))
            .toList();
    List<Column> full = fitted.stream().filter(column -> column.gaps() == 0).toList();
    Regression complete = Regression.of(survey, fitted);
    // A column with gaps costs the others no rows unless it matters.
    boolean apart =
        !full.isEmpty()
            && full.size() < fitted.size()
            && found.named.stream().noneMatch(found::isPatchy);
    Regression main = apart ? Regression.of(survey, full) : complete;
    Function<Column, Regression> regression = column -> column.gaps() == 0 ? main : complete;
    long rows = found.onCompleteRows ? complete.rows() : survey.rows;
    Sentences sentences = new Sentences(found, survey.reward.name);
    noteColumns(found, regression, apart);
    if (main.underdetermined()) {
      notes.add(
          Text.of(
              "There are too few rows for coefficients: {0}, with {1} sensors.",
              main.rows(), fitted.size()));
    }
    if (found.rowsSearched < survey.rows) {
      notes.add(
          Text.of(
              "Importance comes from {0} rows, in stretches from all over the log. Coefficients come from all of it.",
              found.rowsSearched));
    }
    notes.addAll(sentences.doubts(rows));
    return new TableImportance(
        survey.reward.name,
        rows,
        TableImportance.finiteOrNull(main.intercept()),
        TableImportance.finiteOrNull(found.explained),
        TableImportance.finiteOrNull(found.detectable),
        found.order.order(),
        sensors.stream().map(each -> sensor(each, sentences, regression.apply(each))).toList(),
        sentences.effects(),
        notes,
        found.plots);
  }

  private Sensor sensor(Column column, Sentences sentences, Regression regression) {
    Findings found = sentences.found();
    Effect effect = found.effects.get(column);
    Double coefficient = TableImportance.finiteOrNull(regression.coefficient(column));
    boolean leftOut =
        column.isEmpty()
            || column.isConstant()
            || found.tooEmpty.contains(column)
            || regression.isRedundant(column);
    if (effect == null && leftOut) {
      return Sensor.withoutFigures(column.name);
    }
    Verdict verdict =
        effect != null
            ? Verdict.MATTERS
            : found.drifting.contains(column)
                ? Verdict.DRIFT
                : sentences.tooFewRows() ? Verdict.TOO_FEW_ROWS : Verdict.NOT_SHOWN;
    List<String> substitutes = found.substitutes(column);
    return new Sensor(
        column.name,
        coefficient,
        found.importance(column),
        verdict == Verdict.MATTERS || substitutes.isEmpty() ? verdict : Verdict.SUBSTITUTE,
        effect == null || effect.lag() == 0 ? null : effect.lag(),
        effect == null || effect.partners().isEmpty() ? null : found.names(effect.partners()),
        substitutes.isEmpty() ? null : substitutes,
        (effect != null && effect.whenMissing()) ? true : null);
  }

  private void noteColumns(Findings found, Function<Column, Regression> regression, boolean apart) {
    note(
        sensors.stream().filter(each -> each.isConstant() && !found.named.contains(each)).toList(),
        column -> Text.of("{0} is constant, so it has no figures.", shown(column)),
        names -> Text.of("These columns are constant, so they have no figures: {0}", names));
    Text tooEmpty = Text.of("Too few rows would be complete, so there is no coefficient.");
    noteGaps(found.tooEmpty, tooEmpty);
    noteGaps(
        varying.stream().filter(found::isPatchy).toList(),
        found.onCompleteRows
            ? Text.of("Those rows are left out.")
            : apart
                ? Text.of("The other columns' coefficients still come from every row.")
                : Text.of("Coefficients come from the complete rows."));
    note(
        varying.stream().filter(column -> regression.apply(column).isRedundant(column)).toList(),
        column ->
            Text.of(
                "{0} duplicates another column, perhaps in other units, or is a sum of several. It has no coefficient of its own.",
                shown(column)),
        names ->
            Text.of(
                "These duplicate other columns, or are sums of several, and have no coefficients of their own: {0}",
                names));
  }

  private void noteGaps(List<Column> columns, Text consequence) {
    note(
        columns,
        column ->
            Text.of(
                "{0} has no number in {1} of {2} rows, first on line {3}. {4}",
                shown(column), column.gaps(), survey.rows, column.firstGapLine(), consequence),
        names ->
            Text.of("These columns have no number in some rows: {0}. {1}", names, consequence));
  }

  private void note(List<Column> columns, Function<Column, Text> one, Function<String, Text> many) {
    if (columns.size() > MOST_NOTED_SINGLY) {
      notes.add(many.apply(ColumnNames.listed(columns.stream().map(each -> each.name).toList())));
    } else {
      columns.stream().map(one).forEach(notes::add);
    }
  }

  private static String shown(Column column) {
    return ColumnNames.shown(column.name);
  }
}
