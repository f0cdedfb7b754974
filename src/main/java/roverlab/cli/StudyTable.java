package roverlab.cli;

import static roverlab.study.report.ComparisonTable.MOST_ROWS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.study.archive.Study;
import roverlab.study.report.ComparisonTable;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.Comparison;

/** A study's comparison, laid out for a terminal. */
final class StudyTable {

  private StudyTable() {}

  static String of(Study study) {
    Comparison comparison = study.results(0).comparison();
    List<ComparisonTable.Column> columns = ComparisonTable.columns(comparison);
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        row(
            Terminal.render(Text.of("Arm")),
            columns.stream().map(ComparisonTable.Column::heading)));
    for (int place : comparison.leading(MOST_ROWS)) {
      ArmSummary arm = comparison.arms().get(place);
      rows.add(row(arm.name(), columns.stream().map(column -> column.cell().apply(arm))));
    }
    StringBuilder table = new StringBuilder(line(comparison.verdict().text()));
    table.append('\n').append(line(study.record().caption()));
    table.append(TerminalTable.aligned(rows)).append('\n');
    if (comparison.arms().size() > MOST_ROWS) {
      table.append(line(Text.of("These are the best {0} arms; --json has them all.", MOST_ROWS)));
    }
    table.append(line(ComparisonTable.legend(comparison)));
    Stream.concat(comparison.flaws().stream(), comparison.warnings().stream())
        .forEach(note -> table.append(line(Text.of("Note: {0}", note))));
    return table.toString();
  }

  private static String line(Text text) {
    return printable(Terminal.render(text)) + "\n";
  }

  private static List<String> row(String first, Stream<Text> rest) {
    return Stream.concat(Stream.of(first), rest.map(Terminal::render))
        .map(StudyTable::printable)
        .toList();
  }

  /** A name must not be able to steer the terminal. */
  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
