package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.table.Pairs.Pair;

/** Lines in which each value has its name beside it. A line may leave some names out. */
final class Keyed implements Layout {
  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final Pattern WORD_BEFORE_VALUE =
      Pattern.compile("(?<![\\p{L}_/])[\\p{L}_/][\\p{L}\\d_/.]{0,80}+(?= ?[:=])");

  private final Source source;
  private final Pairs pairs;
  private final Map<String, Integer> columns = new HashMap<>();
  private final ColumnNames names;

  /** Present if most lines with numbers are of one such kind, and a name comes again. */
  static Optional<Keyed> of(Source source, List<String> head) throws IOException {
    List<String> lines = head.stream().filter(DIGIT.asPredicate()).toList();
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
    List<String> found = new ArrayList<>();
    Map<String, Integer> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    long length = 0;
    for (String line = text.nextLine(); line != null; line = text.nextLine()) {
      text.rowEnded();
      List<String> onLine = pairs.of(line).stream().map(Pair::name).toList();
      for (String name : onLine) {
        if (!columns.containsKey(name)) {
          Integer column = inAnyCase.get(name);
          // Letter case tells v from V, and two names that share a line.
          if (column == null || name.length() == 1 || onLine.contains(found.get(column))) {
            column = found.size();
            found.add(name);
            inAnyCase.putIfAbsent(name, column);
          }
          columns.put(name, column);
          length += name.length();
        }
      }
      if (columns.size() > ColumnNames.MOST || length > TableText.LONGEST_ROW) {
        throw new Refusal(
            Refusal.Kind.TOO_LARGE,
            Text.of(
                "By line {0} the names are past the limit of {1} columns, or of {2} characters.",
                text.line(), ColumnNames.MOST, TableText.LONGEST_ROW));
      }
    }
    this.names = new ColumnNames(found.stream().map(ColumnNames::tidy).toList());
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
    List<String> cells = new ArrayList<>(Collections.nCopies(names.size(), ""));
    if (found.isEmpty()) {
      // A garbled reading is a gap, or else the one before it would be held in its place.
      WORD_BEFORE_VALUE
          .matcher(line)
          .results()
          .map(MatchResult::group)
          .filter(columns::containsKey)
          .forEach(name -> cells.set(Objects.requireNonNull(columns.get(name)), "?"));
    }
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
    return new Row(text.line(), cells, unended && pairs == Pairs.LABELS ? column : -1, false);
  }
}
