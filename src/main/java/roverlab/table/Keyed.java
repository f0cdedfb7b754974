package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.table.Pairs.Pair;

/** Lines in which each value has its name beside it. A line may leave some names out. */
final class Keyed implements Layout {
  private final Source source;
  private final Pairs pairs;
  private final Map<String, Integer> columns = new LinkedHashMap<>();
  private final ColumnNames names;

  /** Present if most lines are of one such kind, and a name comes again. */
  static Optional<Keyed> of(Source source, List<String> head) throws IOException {
    List<String> lines = head.stream().filter(line -> !line.isBlank()).toList();
    for (Pairs pairs : Pairs.values()) {
      List<List<Pair>> parsed =
          lines.stream().map(pairs::of).filter(line -> !line.isEmpty()).toList();
      Set<String> seen = new HashSet<>();
      if (2 * parsed.size() > lines.size()
          && parsed.stream().flatMap(List::stream).anyMatch(pair -> !seen.add(pair.name()))) {
        return Optional.of(new Keyed(source, pairs));
      }
    }
    return Optional.empty();
  }

  private Keyed(Source source, Pairs pairs) throws IOException {
    this.source = source;
    this.pairs = pairs;
    TableText text = source.text();
    long length = 0;
    for (String line = text.nextLine(); line != null; line = text.nextLine()) {
      text.rowEnded();
      for (Pair pair : pairs.of(line)) {
        length +=
            columns.putIfAbsent(pair.name(), columns.size()) == null ? pair.name().length() : 0;
      }
      if (columns.size() > ColumnNames.MOST || length > TableText.LONGEST_ROW) {
        throw new Refusal(
            Refusal.Kind.TOO_LARGE,
            Text.of(
                "By line {0} the names are past the limit of {1} columns, or of {2} characters.",
                text.line(), ColumnNames.MOST, TableText.LONGEST_ROW));
      }
    }
    this.names = new ColumnNames(columns.keySet().stream().map(ColumnNames::tidy).toList());
  }

  @Override
  public ColumnNames names() {
    return names;
  }

  @Override
  public boolean impliesPoint() {
    return true;
  }

  @Override
  public void read(int rewardColumn, RowReader reader) throws IOException {
    TableText text = source.text();
    for (String line = text.nextLine(); line != null; line = text.nextLine()) {
      text.rowEnded();
      if (!line.isBlank() && !line.startsWith("#") && !reader.read(row(line, text))) {
        return;
      }
    }
  }

  /** A line of anything else, such as a greeting, is a row of empty cells. */
  private Row row(String line, TableText text) {
    List<Pair> found = pairs.of(line);
    boolean unended = text.isUnended(text.line());
    if (found.isEmpty() && pairs == Pairs.JSON && line.stripLeading().startsWith("{") && !unended) {
      throw Refusal.badInput(Text.of("Line {0} is not a whole JSON record.", text.line()));
    }
    List<String> cells = new ArrayList<>(Collections.nCopies(columns.size(), ""));
    int column = -1;
    for (Pair pair : found) {
      // A logger may have added a name since they were listed.
      column = columns.getOrDefault(pair.name(), -1);
      if (column >= 0 && !cells.set(column, pair.value()).isEmpty()) {
        throw Refusal.badInput(
            Text.of(
                "Line {0} has two values for {1}. Have two lines run together?",
                text.line(), ColumnNames.shown(pair.name())));
      }
    }
    return new Row(text.line(), cells, unended && pairs == Pairs.LABELS ? column : -1);
  }
}
