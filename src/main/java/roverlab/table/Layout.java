package roverlab.table;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** How a file's lines are divided into named cells. */
sealed interface Layout permits Delimited, Keyed {
  Pattern JSON_ARRAY = Pattern.compile("\\s*\\[\\s*\\{");

  /**
   * One row, with a cell for each column.
   *
   * @param cutAt the column in which the file ends, if this row has no line end; otherwise -1
   * @param lacksCells whether it had fewer cells than the header, counting empty ones
   */
  record Row(long line, List<String> cells, int cutAt, boolean lacksCells) {}

  /** Returns false to stop reading. */
  interface RowReader {
    boolean read(Row row);
  }

  /** The reward's name, if it is known, helps to tell the header from a title. */
  static Layout of(Source source, @Nullable String reward) throws IOException {
    List<String> head = source.head();
    if (JSON_ARRAY
        .matcher(String.join("", head.subList(0, Math.min(3, head.size()))))
        .lookingAt()) {
      throw Refusal.badInput(
          Text.of(
              "The file is a JSON array. Save it as JSON Lines, with one record on each line."));
    }
    Optional<Keyed> keyed = Keyed.of(source, head);
    return keyed.isPresent() ? keyed.get() : new Delimited(source, Header.find(head, reward));
  }

  ColumnNames names();

  /** Whether 1.234 may be taken for a decimal without proof. */
  boolean impliesPoint();

  /** Leaves out empty rows and comments. */
  void read(int rewardColumn, RowReader reader) throws IOException;
}
