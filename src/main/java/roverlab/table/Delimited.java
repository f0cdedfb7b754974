package roverlab.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** Cells between separators, below a header that may come again where two logs were joined. */
record Delimited(Source source, Header header) implements Layout {
  @Override
  public ColumnNames names() {
    return header.names();
  }

  @Override
  public boolean impliesPoint() {
    return header.separator().impliesPoint();
  }

  @Override
  public void read(int rewardColumn, RowReader reader) throws IOException {
    TableText text = source.text();
    for (long line = 0; line < header.linesAbove(); line++) {
      text.rowEnded();
      if (text.nextLine() == null) {
        throw Refusal.badInput(Text.of("The file changed while it was being read."));
      }
    }
    Reading reading = new Reading(text, rewardColumn);
    try (CSVParser parser = CSVParser.parse(text, header.separator().format().get())) {
      Iterator<CSVRecord> quoted = parser.iterator();
      for (String line = text.nextLine(); line != null; line = text.nextLine()) {
        // Nearly every line of a log has no quotation mark, and splitting it is much quicker.
        String[] values;
        if (line.indexOf('"') < 0) {
          values = header.separator().split(line);
        } else {
          text.putBack(line);
          values = quoted.next().values();
        }
        text.rowEnded();
        reading.line = text.line();
        if (!line.isEmpty() && !reading.take(values, reader)) {
          return;
        }
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw Refusal.badInput(
            Text.of(
                "A quotation mark on line {0} or just below is not closed, or has text right after it.",
                reading.line + 1));
      }
      throw e.getCause();
    }
    reading.requireAFullRow();
  }

  private final class Reading {
    private final TableText text;
    private final int rewardColumn;
    private final int columns = header.names().size();
    private final boolean splitName = header.names().hasOpenBracket();
    private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private long line = header.linesAbove();

    /** For each cell of a row, its column; empty while they are in the first header's order. */
    private int[] order = {};

    private boolean atHeader = header.written();
    private int headerCells = columns;
    private boolean sawFullRow;
    private long shortLine;
    private int shortCells;

    Reading(TableText text, int rewardColumn) {
      this.text = text;
      this.rewardColumn = rewardColumn;
      names.addAll(header.names().named());
    }

    boolean take(String[] values, RowReader reader) {
      List<String> cells = header.separator().cells(values);
      if (atHeader) {
        atHeader = false;
        headerCells = values.length;
        return true;
      } else if (cells.isEmpty()) {
        return true;
      }
      int rewardCell = order.length == 0 ? rewardColumn : cellOf(rewardColumn);
      boolean hasReward = rewardCell < cells.size() && Units.isQuantity(cells.get(rewardCell));
      if ((!hasReward && takeHeader(values)) || isComment(cells)) {
        return true;
      }
      boolean unended = text.isUnended(line);
      // Between spaces an empty cell cannot be seen, so a short row would shift the rest.
      boolean spaces = header.separator() == Separator.SPACES;
      if (hasReward && (cells.size() > columns || (spaces && !unended && cells.size() < columns))) {
        throw misfit(line, cells.size());
      }
      noteWidth(cells, !spaces && !splitName && values.length >= headerCells);
      int last = Math.min(cells.size(), columns) - 1;
      while (cells.size() < columns) {
        cells.add("");
      }
      int cutAt = !unended ? -1 : order.length == 0 ? last : order[last];
      return reader.read(
          new Row(
              line, order.length == 0 ? cells : reordered(cells), cutAt, values.length < columns));
    }

    private boolean isComment(List<String> cells) {
      return header.separator() == Separator.SPACES
          ? cells.getFirst().equals("#")
          : cells.getFirst().startsWith("# ");
    }

    private int cellOf(int column) {
      int cell = 0;
      while (order[cell] != column) {
        cell++;
      }
      return cell;
    }

    private List<String> reordered(List<String> cells) {
      List<String> ordered = new ArrayList<>(cells);
      for (int cell = 0; cell < columns; cell++) {
        ordered.set(order[cell], cells.get(cell));
      }
      return ordered;
    }

    /** Follows a row that names the columns again, in any order. */
    private boolean takeHeader(String[] values) {
      String reward = header.names().get(rewardColumn);
      if (!header.written()
          || Arrays.stream(values)
              .noneMatch(
                  cell ->
                      !cell.isEmpty()
                          && (ColumnNames.mentions(cell, reward)
                              || names.contains(cell.strip())))) {
        return false;
      }
      ColumnNames again = Header.names(header.separator(), values);
      int[] places = again.placesIn(header.names());
      if (again.size() == columns && Arrays.stream(places).allMatch(place -> place >= 0)) {
        order = places;
        return true;
      }
      long known = again.named().stream().filter(names::contains).distinct().count();
      boolean isHeader =
          again.indexOf(reward).isPresent()
              ? (known >= 2 && header.names().areWords())
                  || (again.areWords() && again.size() == columns)
              : known >= 2 && Units.quantities(again.all()) == 0;
      if (!isHeader) {
        return false;
      }
      throw Header.another(line);
    }

    private void noteWidth(List<String> cells, boolean asWideAsHeader) {
      if (!sawFullRow && cells.stream().anyMatch(Units::isQuantity)) {
        sawFullRow = asWideAsHeader || cells.size() >= columns;
        shortCells = shortLine == 0 ? cells.size() : shortCells;
        shortLine = shortLine == 0 ? line : shortLine;
      }
    }

    /** Otherwise a name has the separator in it, and those after it are over the wrong cells. */
    void requireAFullRow() {
      if (!sawFullRow && shortLine > 0) {
        throw Refusal.badInput(
            Text.of(
                "The header names {0} columns, but no row has that many cells: line {1} has {2}. Put quotation marks around any name that holds the separator, and remove any that has no cells.",
                columns, shortLine, shortCells));
      }
    }

    private Refusal misfit(long at, int cells) {
      return Refusal.badInput(
          Text.of(
              "Line {0} has {1} cells, but the header names {2} columns. Name every column, and put quotation marks around any cell that holds the separator.",
              at, cells, columns));
    }
  }
}
