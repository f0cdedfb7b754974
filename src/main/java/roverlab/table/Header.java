package roverlab.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * The row that names a table's columns, found below any title.
 *
 * @param written false if the file has no such row, and its columns are numbered from 1
 * @param linesAbove the lines before it, or before the first row
 * @param numbersBelow how many cells are numbers in the two rows below it
 * @param overNumbers whether the next row is as wide as it, and mostly numbers
 */
record Header(
    Separator separator,
    ColumnNames names,
    boolean written,
    long linesAbove,
    long numbersBelow,
    boolean overNumbers) {
  private static final int ROWS_SEARCHED = 200;
  private static final Comparator<Header> WIDEST = Comparator.comparingLong(Header::named);

  static Header find(List<String> head, @Nullable String reward) throws IOException {
    List<Header> rows = rows(String.join("\n", head));
    Optional<Header> numbered = numbered(rows);
    if (numbered.isPresent()
        && (reward == null || numbered.get().names.indexOf(reward).isPresent())) {
      return numbered.get();
    } else if (reward == null) {
      return guess(rows).orElseThrow(Header::noNames);
    }
    return naming(rows, reward)
        .map(found -> found.requireOneSeparator(rows))
        .orElseThrow(
            () ->
                guess(rows)
                    .filter(_ -> numbered.isEmpty())
                    .map(row -> row.names.noSuchColumn(reward))
                    .orElseGet(Header::noNames));
  }

  /** Otherwise the log above would pass for a title, or the one below for rows of text. */
  private Header requireOneSeparator(List<Header> rows) {
    for (Header other : rows) {
      if (other.separator != separator
          && other.overNumbers
          && other.names.areWords()
          && other.linesAbove != linesAbove
          && other.names.size() == names.size()
          && IntStream.of(other.names.placesIn(names)).allMatch(place -> place >= 0)) {
        throw another(Math.max(linesAbove, other.linesAbove) + 1);
      }
    }
    return this;
  }

  static Refusal another(long line) {
    return Refusal.badInput(
        Text.of(
            "Line {0} is another header, with other columns or separators than the first. Give each log as a file of its own.",
            line));
  }

  /** The widest row that names this column, unless an earlier log begins above it. */
  private static Optional<Header> naming(List<Header> rows, String reward) {
    List<Header> naming =
        rows.stream().filter(row -> row.names.indexOf(reward).isPresent()).toList();
    return naming.stream()
        .max(
            Comparator.comparing((Header row) -> row.separator != Separator.SPACES)
                .thenComparing(WIDEST)
                .thenComparing(row -> row.numbersBelow > 0))
        .filter(
            row ->
                row.separator != Separator.SPACES
                    || guess(rows).orElse(row).separator == Separator.SPACES)
        .flatMap(
            widest ->
                naming.stream()
                    .filter(row -> row.separator == widest.separator)
                    .filter(row -> row.equals(widest) || (row.overNumbers && row.names.areWords()))
                    .findFirst());
  }

  /** The likeliest header when no name is known: the widest row of words, with numbers below. */
  private static Optional<Header> guess(List<Header> rows) {
    return rows.stream()
        .filter(row -> row.names.areWords())
        .max(
            Comparator.comparingLong((Header row) -> Math.min(row.numbersBelow, 2 * row.named()))
                .thenComparing(row -> row.separator != Separator.SPACES)
                .thenComparing(WIDEST));
  }

  /** Names from 1 on, if the numbers have no row of names above them. */
  private static Optional<Header> numbered(List<Header> rows) {
    List<Header> ofNumbers =
        rows.stream().filter(row -> row.overNumbers && !row.names.areWords()).toList();
    return ofNumbers.stream()
        .max(
            Comparator.comparingDouble(
                    (Header row) -> (double) Units.quantities(row.names.all()) / row.names.size())
                .thenComparing(WIDEST))
        .flatMap(
            best ->
                rows.stream()
                    .filter(row -> row.separator == best.separator)
                    .filter(row -> row.names.size() >= best.names.size())
                    .findFirst()
                    // A name among numbers, such as 0, 45, 90, reward, still makes a header.
                    .filter(
                        first ->
                            !first.names.areWords()
                                && Units.quantities(first.names.all())
                                    >= Units.quantities(best.names.all()) - first.gaps()))
        .map(
            first ->
                first.countsFrom(0) || first.countsFrom(1)
                    ? first
                    : new Header(
                        first.separator,
                        counting(1, first.names.size()),
                        false,
                        first.linesAbove,
                        0,
                        true));
  }

  private long gaps() {
    return names.all().stream().filter(Notation::isGap).count();
  }

  /** As the names that pandas gives to columns that have none. */
  private boolean countsFrom(int first) {
    return names.named().equals(counting(first, names.named().size()).all());
  }

  private static ColumnNames counting(int first, int count) {
    return new ColumnNames(
        IntStream.range(first, first + count).mapToObj(String::valueOf).toList());
  }

  private static Refusal noNames() {
    return Refusal.badInput(
        Text.of(
            "The file has no row of column names. Add one, with commas, semicolons or tabs between them, or give the reward as the number of its column, counting from 1."));
  }

  /** Every row near the top with two or more cells, under every separator. */
  private static List<Header> rows(String head) throws IOException {
    List<Header> rows = new ArrayList<>();
    for (Separator separator : Separator.values()) {
      CSVFormat lenient = separator.format().setTrailingData(true).setLenientEof(true).get();
      try (CSVParser parser = CSVParser.parse(head, lenient)) {
        List<CSVRecord> records = parser.stream().limit(ROWS_SEARCHED).toList();
        List<ColumnNames> cells =
            records.stream().map(each -> names(separator, each.values())).toList();
        long[] numbers = cells.stream().mapToLong(row -> Units.quantities(row.all())).toArray();
        for (int row = 0; row < records.size(); row++) {
          long below =
              IntStream.range(row + 1, Math.min(row + 3, numbers.length))
                  .mapToLong(next -> numbers[next])
                  .sum();
          int width = cells.get(row).size();
          boolean overNumbers =
              row + 1 < numbers.length
                  && cells.get(row + 1).size() == width
                  && 2 * numbers[row + 1] >= Math.min(width, ColumnNames.MOST);
          long lines =
              head.substring(0, (int) records.get(row).getCharacterPosition()).lines().count();
          rows.add(new Header(separator, cells.get(row), true, lines, below, overNumbers));
        }
      }
    }
    return rows.stream().filter(row -> row.named() >= 2).toList();
  }

  /** NumPy and gnuplot write the header as a comment. */
  static ColumnNames names(Separator separator, String[] values) {
    List<String> names =
        new ArrayList<>(separator.cells(values).stream().map(ColumnNames::tidy).toList());
    if (!names.isEmpty() && names.getFirst().startsWith("# ")) {
      names.set(0, names.getFirst().substring(2));
    } else if (separator == Separator.SPACES && names.indexOf("#") == 0) {
      names.removeFirst();
    }
    return new ColumnNames(names);
  }

  private long named() {
    return names.named().size();
  }
}
