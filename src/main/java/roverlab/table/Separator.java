package roverlab.table;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** What stands between cells, least likely to occur by chance first. */
enum Separator {
  TAB('\t'),
  SEMICOLON(';'),
  BAR('|'),
  COMMA(','),
  /** Any number of them, as in columns that are lined up. */
  SPACES(' ');

  private final char character;

  Separator(char character) {
    this.character = character;
  }

  CSVFormat.Builder format() {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(character)
        .setIgnoreSurroundingSpaces(this != SPACES);
  }

  /** No program writes decimal commas between commas, and none by default between spaces. */
  boolean impliesPoint() {
    return this == COMMA || this == SPACES;
  }

  /** The values of a line that has no quotation mark. */
  String[] split(String line) {
    return line.split(this == BAR ? "\\|" : String.valueOf(character), -1);
  }

  /** A row's cells, without any empty ones at its end. */
  List<String> cells(String[] values) {
    List<String> cells = new ArrayList<>(values.length);
    for (String value : values) {
      if (this != SPACES || !value.isEmpty()) {
        cells.add(value.strip());
      }
    }
    while (!cells.isEmpty() && cells.getLast().isEmpty()) {
      cells.removeLast();
    }
    return cells;
  }
}
