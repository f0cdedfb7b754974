package roverlab.table;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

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

  /** A row's cells, without any empty ones at its end. */
  List<String> cells(CSVRecord record) {
    List<String> cells = new ArrayList<>(record.size());
    for (String value : record.values()) {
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
