package roverlab.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** A file whose header has been found, and whose rows can be read any number of times. */
record Table(SeekableByteChannel file, Charset charset, Header header, int rewardColumn) {
  /** One row below the header, with a cell for each column. */
  record Row(long line, List<String> cells, boolean hasReward) {}

  /** Returns false to stop reading. */
  interface RowReader {
    boolean read(Row row);
  }

  static Table open(SeekableByteChannel file, TableOptions options) throws IOException {
    Header header = Header.naming(new TableText(file, options.charset()).head(), options.reward());
    if (header.names().size() > TableText.MOST_COLUMNS) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of(
              "The table has {0} columns; the limit is {1}.",
              header.names().size(), TableText.MOST_COLUMNS));
    }
    int reward = header.indexOf(options.reward()).orElseThrow();
    String name = header.names().get(reward);
    if (Collections.frequency(header.names(), name) > 1) {
      throw Refusal.badInput(
          Text.of(
              "More than one column is named {0}. Rename all but the reward.", Header.shown(name)));
    }
    return new Table(file, options.charset(), header, reward);
  }

  /** Leaves out empty rows and comments. The parser is not closed, as that would close the file. */
  void read(RowReader reader) throws IOException {
    TableText text = new TableText(file, charset);
    if (text.skip(header.position()) < header.position()) {
      throw Refusal.badInput(Text.of("The file changed while it was being read."));
    }
    CSVParser parser = CSVParser.parse(text, header.separator().format().get());
    long line = header.linesAbove();
    try {
      Iterator<CSVRecord> records = parser.iterator();
      boolean reading = true;
      while (reading && records.hasNext()) {
        CSVRecord record = records.next();
        text.rowEnded();
        line = header.linesAbove() + parser.getCurrentLineNumber();
        List<String> cells = header.separator().cells(record);
        if (record.getRecordNumber() > 1 && !cells.isEmpty() && !isComment(cells)) {
          reading = reader.read(row(line, cells));
        }
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw Refusal.badInput(
            Text.of(
                "A quotation mark on line {0} or just below is not closed, or has text right after it.",
                line + 1));
      }
      throw e.getCause();
    }
  }

  private boolean isComment(List<String> cells) {
    return header.separator() == Separator.SPACES
        ? cells.getFirst().equals("#")
        : cells.getFirst().startsWith("# ");
  }

  private Row row(long line, List<String> cells) {
    int columns = header.names().size();
    boolean hasReward = rewardColumn < cells.size() && Cell.of(cells.get(rewardColumn)).isNumber();
    // Between spaces an empty cell cannot be seen, so a short row would shift the rest.
    boolean misfit =
        header.separator() == Separator.SPACES ? cells.size() != columns : cells.size() > columns;
    if (hasReward && misfit) {
      throw Refusal.badInput(
          Text.of(
              "Line {0} has {1} cells, but the header names {2} columns. Name every column, and put quotation marks around any cell that holds the separator.",
              line, cells.size(), columns));
    }
    while (cells.size() < columns) {
      cells.add("");
    }
    return new Row(line, cells, hasReward);
  }
}
