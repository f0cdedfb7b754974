package roverlab.table;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.Numbers;

/**
 * Both measures of importance for a table. The file is read twice, and never held in memory.
 *
 * @param rows how many were fitted
 * @param explained the share of the reward's variance that the unit-free fit accounts for
 * @param sensors in the file's order
 * @param notes what was left out or looks doubtful, and why
 */
public record TableImportance(
    String reward,
    long rows,
    @Nullable Double intercept,
    @Nullable Double explained,
    List<Sensor> sensors,
    List<Text> notes) {
  private static final int MOST_BARS = 30;

  /**
   * One column's figures, null where undefined.
   *
   * @param coefficient the paper's: that of a multiple regression, in the column's own units
   * @param importance the unit-free measure, from 0 to 1
   */
  public record Sensor(String name, @Nullable Double coefficient, @Nullable Double importance) {
    static Sensor of(String name, double coefficient, double importance) {
      return new Sensor(name, finiteOrNull(coefficient), finiteOrNull(importance));
    }

    public String shownImportance() {
      return Numbers.rounded(Objects.requireNonNullElse(importance, Double.NaN), 3);
    }

    public String shownCoefficient() {
      return shown(coefficient);
    }
  }

  /** The names that a table's header seems to have, and those of them that may be sensors. */
  public record Columns(List<String> names, List<String> sensors) {}

  public static TableImportance of(Path file, TableOptions options) throws IOException {
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      return of(channel, options);
    }
  }

  /** Keeps a copy in {@code scratchFolder} while it works, as a stream can be read only once. */
  public static TableImportance of(InputStream stream, Path scratchFolder, TableOptions options)
      throws IOException {
    Path name = Files.createTempFile(scratchFolder, ".table", ".csv");
    try (SeekableByteChannel copy = Files.newByteChannel(name, READ, WRITE, DELETE_ON_CLOSE)) {
      stream.transferTo(Channels.newOutputStream(copy));
      return of(copy, options);
    }
  }

  /** The likely column names of a table that begins with these bytes, to offer as its reward. */
  public static Columns columns(InputStream start, String encoding) throws IOException {
    String head =
        new String(start.readNBytes(TableText.HEAD_LENGTH), TableOptions.charsetNamed(encoding));
    Header header = Header.guess(head);
    List<String> all =
        header.names().stream()
            .filter(name -> !name.isEmpty())
            .distinct()
            .limit(TableText.MOST_COLUMNS)
            .toList();
    List<String> ofHistory = header.historySensors();
    return new Columns(all, ofHistory.isEmpty() ? all : ofHistory);
  }

  private static TableImportance of(SeekableByteChannel file, TableOptions options)
      throws IOException {
    Table table = Table.open(file, options);
    return new Analysis(table, Survey.of(table, options)).run();
  }

  static @Nullable Double finiteOrNull(double value) {
    return Double.isFinite(value) ? value + 0.0 : null;
  }

  /** Significant digits, as a coefficient may be of any size. */
  private static String shown(@Nullable Double value) {
    return value == null ? "–" : String.format(Locale.ROOT, "%.5g", value);
  }

  public Text summary() {
    return Text.of(
        "{0} rows. The sensors explain {1}% of the variance of {2}. The regression's intercept is {3}.",
        rows,
        Numbers.rounded(100 * Objects.requireNonNullElse(explained, Double.NaN), 1),
        reward,
        shown(intercept));
  }

  /** The most important first, and those without figures last. */
  public List<Sensor> ranked() {
    return sensors.stream()
        .sorted(
            Comparator.comparingDouble(
                sensor -> -Objects.requireNonNullElse(sensor.importance, -1.0)))
        .toList();
  }

  /** A bar chart for each measure, with the sensors in the same order. */
  public List<Figure> figures() {
    Text title =
        sensors.size() > MOST_BARS
            ? Text.of("The {0} most important sensors", MOST_BARS)
            : Text.of("Which sensors matter");
    return List.of(
        bars("unit-free", title, Text.of("Importance (unit-free, 0 to 1)"), Sensor::importance),
        bars(
            "coefficient",
            Text.of("The paper's measure, which depends on units"),
            Text.of("Regression coefficient"),
            Sensor::coefficient));
  }

  private Figure bars(
      String id, Text title, Text measure, Function<Sensor, @Nullable Double> value) {
    List<Figure.Series> bars =
        ranked().stream()
            .limit(MOST_BARS)
            .map(
                sensor ->
                    new Figure.Series(
                        Text.plain(Header.shown(sensor.name)),
                        0,
                        false,
                        false,
                        List.of(
                            new Figure.Point(
                                0, Objects.requireNonNullElse(value.apply(sensor), Double.NaN)))))
            .toList();
    return new Figure(id, Figure.Style.BARS, title, Text.of("Sensor"), measure, bars);
  }
}
