package roverlab.table;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Names;
import roverlab.store.History;

/**
 * The row that names a table's columns, found below any title.
 *
 * @param position the characters before it
 * @param linesAbove the lines before it
 * @param numbersBelow how many cells are numbers in the two rows below it
 */
record Header(
    Separator separator, List<String> names, int position, long linesAbove, long numbersBelow) {
  private static final int ROWS_SEARCHED = 200;
  private static final int NAMES_LISTED = 30;
  private static final int LONGEST_SHOWN = 60;
  private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\p{Z}]+");

  private static final Comparator<Header> WIDEST = Comparator.comparingLong(Header::named);

  /** The widest row near the top that names this column. */
  static Header naming(String head, String reward) throws IOException {
    List<Header> rows = rows(head);
    return rows.stream()
        .filter(row -> row.indexOf(reward).isPresent())
        .max(
            Comparator.comparing((Header row) -> row.separator != Separator.SPACES)
                .thenComparing(WIDEST)
                .thenComparing(row -> row.numbersBelow > 0))
        .filter(
            row -> row.separator != Separator.SPACES || guess(rows).separator == Separator.SPACES)
        .orElseThrow(() -> guess(rows).noSuchColumn(reward));
  }

  /** The likeliest header when no name is known: the widest row of words, with numbers below. */
  static Header guess(String head) throws IOException {
    return guess(rows(head));
  }

  private static Header guess(List<Header> rows) {
    return rows.stream()
        .filter(row -> 2 * numbers(row.names) < row.named())
        .max(
            Comparator.comparingLong((Header row) -> Math.min(row.numbersBelow, 2 * row.named()))
                .thenComparing(row -> row.separator != Separator.SPACES)
                .thenComparing(WIDEST))
        .orElseThrow(
            () ->
                Refusal.badInput(
                    Text.of(
                        "The file has no row of column names. It needs a name for the reward and for each sensor, with commas, semicolons or tabs between them.")));
  }

  /** Every row near the top with two or more cells, under every separator. */
  private static List<Header> rows(String head) throws IOException {
    if (head.replace('\uFEFF', ' ').isBlank()) {
      throw Refusal.badInput(Text.of("The file is empty."));
    }
    int mark = head.startsWith("\uFEFF") ? 1 : 0;
    List<Header> rows = new ArrayList<>();
    for (Separator separator : Separator.values()) {
      CSVFormat lenient = separator.format().setTrailingData(true).setLenientEof(true).get();
      try (CSVParser parser = CSVParser.parse(head.substring(mark), lenient)) {
        List<CSVRecord> records = parser.stream().limit(ROWS_SEARCHED).toList();
        long[] numbers =
            records.stream().mapToLong(record -> numbers(separator.cells(record))).toArray();
        for (int row = 0; row < records.size(); row++) {
          int position = mark + (int) records.get(row).getCharacterPosition();
          long below =
              IntStream.range(row + 1, Math.min(row + 3, numbers.length))
                  .mapToLong(next -> numbers[next])
                  .sum();
          long lines = head.substring(mark, position).lines().count();
          rows.add(
              new Header(separator, names(separator, records.get(row)), position, lines, below));
        }
      }
    }
    return rows.stream().filter(row -> row.named() >= 2).toList();
  }

  /** NumPy and gnuplot write the header as a comment. */
  private static List<String> names(Separator separator, CSVRecord record) {
    List<String> names =
        new ArrayList<>(separator.cells(record).stream().map(Header::tidy).toList());
    if (!names.isEmpty() && names.getFirst().startsWith("# ")) {
      names.set(0, names.getFirst().substring(2));
    } else if (separator == Separator.SPACES && names.indexOf("#") == 0) {
      names.removeFirst();
    }
    return names;
  }

  private static long numbers(List<String> cells) {
    return cells.stream()
        .limit(TableText.MOST_COLUMNS)
        .filter(cell -> Cell.of(cell).isNumber())
        .count();
  }

  /** One line, with nothing in it that a terminal would act on. */
  private static String tidy(String text) {
    return BLANKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll(" ").strip();
  }

  /** A cell or name, fit to quote in a message. */
  static String shown(String text) {
    String tidy = tidy(text);
    return tidy.length() <= LONGEST_SHOWN ? tidy : tidy.substring(0, LONGEST_SHOWN) + "…";
  }

  private long named() {
    return names.stream().filter(name -> !name.isEmpty()).count();
  }

  /** The sensors' columns if this is a run's history, where the rest follow from the reward. */
  List<String> historySensors() {
    List<String> sensors =
        History.sensorColumns(names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList());
    return names.stream().filter(name -> sensors.contains(name.toLowerCase(Locale.ROOT))).toList();
  }

  Optional<Integer> indexOf(String typed) {
    return Names.match(tidy(typed), names).map(names::indexOf);
  }

  Refusal noSuchColumn(String typed) {
    List<String> known = names.stream().filter(name -> !name.isEmpty()).map(Header::shown).toList();
    String listed = String.join(", ", known.subList(0, Math.min(NAMES_LISTED, known.size())));
    return Refusal.badInput(
        Text.of(
            "There is no column named {0}; the nearest is {1}. The columns are: {2}",
            shown(typed),
            Names.nearest(typed, known).orElse("-"),
            known.size() > NAMES_LISTED ? listed + ", …" : listed));
  }
}
