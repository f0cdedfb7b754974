package roverlab.cli;

import java.util.List;

/** Lines cells up in columns. */
final class TerminalTable {
  private TerminalTable() {}

  /** Names stand to the left, numbers to the right. */
  static String aligned(List<List<String>> rows) {
    int[] widths = new int[rows.getFirst().size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }
    StringBuilder lines = new StringBuilder();
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - width(row.get(column)));
        lines.append(column == 0 ? row.get(column) + padding : "  " + padding + row.get(column));
      }
      lines.append('\n');
    }
    return lines.toString();
  }

  /** Japanese and emoji take two cells. */
  private static int width(String text) {
    return text.codePoints().map(c -> c >= 0x2E80 ? 2 : 1).sum();
  }
}
