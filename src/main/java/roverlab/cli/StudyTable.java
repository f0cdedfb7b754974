package roverlab.cli;

import static roverlab.lab.study.ComparisonTable.MOST_ROWS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.lab.study.ArmSummary;
import roverlab.lab.study.Comparison;
import roverlab.lab.study.ComparisonTable;
import roverlab.lab.study.Study;

/** A study's comparison, laid out for a terminal. */
final class StudyTable {

  private StudyTable() {}

  static String of(Study study) {
    Comparison comparison = study.comparison(0);
    List<ComparisonTable.Column> columns = ComparisonTable.columns(comparison);
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("Arm", columns.stream().map(ComparisonTable.Column::heading)));
    for (int place : comparison.leading(MOST_ROWS)) {
      ArmSummary arm = comparison.arms().get(place);
      rows.add(row(arm.name(), columns.stream().map(column -> column.cell().apply(arm))));
    }
    StringBuilder table =
        new StringBuilder(printable(study.record().name()) + " (study " + study.id() + ")\n\n");
    table.append(TerminalTable.aligned(rows)).append('\n');
    if (comparison.arms().size() > MOST_ROWS) {
      table.append("These are the best " + MOST_ROWS + " arms; --json has them all.\n");
    }
    table.append(printable(ComparisonTable.legend(comparison).toString())).append('\n');
    comparison.warnings().forEach(warning -> table.append("Note: ").append(warning).append('\n'));
    return table.toString();
  }

  private static List<String> row(String first, Stream<Text> rest) {
    return Stream.concat(Stream.of(first), rest.map(Text::toString))
        .map(StudyTable::printable)
        .toList();
  }

  /** A name must not be able to steer the terminal. */
  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
