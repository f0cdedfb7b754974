package roverlab.table;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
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
 * Both measures of importance for a table. The file is read several times, in bounded memory.
 *
 * @param rows how many were fitted
 * @param explained the share of the reward's variance that the unit-free fit accounts for
 * @param detectable the share that one more sensor would have to explain, to be found
 * @param order what the order of the rows was taken to mean
 * @param sensors in the file's order
 * @param findings what each named sensor does
 * @param notes what was left out or looks doubtful, and why
 * @param plots each named sensor's effect, over the data
 */
public record TableImportance(
    String reward,
    long rows,
    @Nullable Double intercept,
    @Nullable Double explained,
    @Nullable Double detectable,
    RowOrder order,
    List<Sensor> sensors,
    List<Text> findings,
    List<Text> notes,
    @JsonIgnore List<Figure> plots) {
  private static final int MOST_BARS = 30;

  /** Why a sensor has the importance that it has. */
  public enum Verdict {
    MATTERS,
    /** It could take a named sensor's place. */
    SUBSTITUTE,
    DRIFT,
    TOO_FEW_ROWS,
    NOT_SHOWN;

    Text label() {
      return switch (this) {
        case MATTERS -> Text.of("Matters");
        case SUBSTITUTE -> Text.of("Can stand in for another");
        case DRIFT -> Text.of("Cannot be told from drift");
        case TOO_FEW_ROWS -> Text.of("Too few rows to tell");
        case NOT_SHOWN -> Text.of("No effect shown");
      };
    }
  }

  /**
   * One column's figures, null where undefined.
   *
   * @param coefficient the paper's: that of a multiple regression, in the column's own units
   * @param importance the unit-free measure, from 0 to 1
   * @param lag the rows by which the reward comes after it; -1 if the next row's reading counts
   * @param with its partners in a joint effect
   * @param substitutes the sensors that can stand in for it, or that it can stand in for
   * @param whenMissing true if a missing reading has an effect of its own
   */
  public record Sensor(
      String name,
      @Nullable Double coefficient,
      @Nullable Double importance,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Verdict verdict,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer lag,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> with,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> substitutes,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean whenMissing) {
    static Sensor withoutFigures(String name) {
      return new Sensor(name, null, null, null, null, null, null, null);
    }

    public Text shownVerdict() {
      return verdict == null ? Text.plain("–") : verdict.label();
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
    return of(file, options, () -> {});
  }

  /** Calls {@code checkpoint} many times a second. It throws to stop the work. */
  public static TableImportance of(Path file, TableOptions options, Runnable checkpoint)
      throws IOException {
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      return of(channel, options, checkpoint);
    }
  }

  /** Keeps a copy in {@code scratchFolder} while it works, as a stream can be read only once. */
  public static TableImportance of(InputStream stream, Path scratchFolder, TableOptions options)
      throws IOException {
    Path name = Files.createTempFile(scratchFolder, ".table", ".csv");
    try (SeekableByteChannel copy = Files.newByteChannel(name, READ, WRITE, DELETE_ON_CLOSE)) {
      stream.transferTo(Channels.newOutputStream(copy));
      return of(copy, options, () -> {});
    }
  }

  /** The likely column names of a table, or of its start, to offer as its reward. */
  public static Columns columns(Path file, String encoding, Runnable checkpoint)
      throws IOException {
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      ColumnNames names =
          Layout.of(Source.open(channel, TableOptions.charsetNamed(encoding), checkpoint), null)
              .names();
      List<String> all = names.named().stream().distinct().limit(ColumnNames.MOST).toList();
      List<String> bookkeeping = names.bookkeeping();
      return new Columns(all, all.stream().filter(name -> !bookkeeping.contains(name)).toList());
    }
  }

  private static TableImportance of(
      SeekableByteChannel file, TableOptions options, Runnable checkpoint) throws IOException {
    Table table = new Table(Source.open(file, options.charset(), checkpoint), options);
    return new Analysis(Survey.of(table, options)).run(options.order(), checkpoint);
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

  /** Those that have figures, the most important first. The notes name the others. */
  public List<Sensor> ranked() {
    return sensors.stream()
        .filter(sensor -> sensor.importance != null)
        .sorted(
            Comparator.comparingDouble(
                sensor -> -Objects.requireNonNullElse(sensor.importance, 0.0)))
        .toList();
  }

  /** A bar chart for each measure, with the sensors in the same order. */
  public List<Figure> figures() {
    Text title =
        ranked().size() > MOST_BARS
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
                        Text.plain(ColumnNames.shown(sensor.name)),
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
