package roverlab.table;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * What a first reading of a table shows of one column, under both notations until one is chosen.
 */
final class Column {
  /** A cell to point to in a message. */
  record Example(long line, String text) {}

  /** The column's numbers under one notation. */
  private static final class Numbers {
    final double[] sample = new double[Survey.SAMPLED_ROWS];
    double least = Double.POSITIVE_INFINITY;
    double greatest = Double.NEGATIVE_INFINITY;
    double sumBeforeLast;
    double last = Double.NaN;
    long count;

    /** The first cell that is a number in this notation only. */
    @Nullable Example proof;

    void add(double value, int sampleSlot) {
      sumBeforeLast += Double.isNaN(last) ? 0 : last;
      last = value;
      if (sampleSlot >= 0) {
        sample[sampleSlot] = value;
      }
      if (!Double.isNaN(value)) {
        count++;
        least = Math.min(least, value);
        greatest = Math.max(greatest, value);
      }
    }
  }

  /** A totals row is often rounded for show. */
  private static final double TOTAL_TOLERANCE = 1e-3;

  /** A date is no sensor, even when a spreadsheet has saved it as a count of days. */
  private static final Pattern DATE = Pattern.compile("(?i)date|datum|fecha|日付|日時");

  final int index;
  final String name;
  private final Numbers withPoint = new Numbers();
  private final Numbers withComma = new Numbers();
  private Notation notation = Notation.POINT;
  private @Nullable Example ambiguous;
  private @Nullable Example firstGap;
  private long rows;
  private long words;

  Column(int index, String name) {
    this.index = index;
    this.name = name;
  }

  /** Takes in a cell, and keeps it in the sample unless {@code sampleSlot} is negative. */
  void add(String text, long line, int sampleSlot) {
    Cell cell = Cell.of(text);
    rows++;
    withPoint.add(cell.withPoint(), sampleSlot);
    withComma.add(cell.withComma(), sampleSlot);
    if (!cell.isNumber()) {
      words += Notation.isGap(text) ? 0 : 1;
      firstGap = earlier(firstGap, line, text);
    } else if (Double.isNaN(cell.withComma())) {
      withPoint.proof = earlier(withPoint.proof, line, text);
    } else if (Double.isNaN(cell.withPoint())) {
      withComma.proof = earlier(withComma.proof, line, text);
    } else if (cell.withPoint() != cell.withComma()) {
      ambiguous = earlier(ambiguous, line, text);
    }
  }

  private static Example earlier(@Nullable Example known, long line, String text) {
    return known == null ? new Example(line, Header.shown(text)) : known;
  }

  boolean isText() {
    return DATE.matcher(name).matches() || words > Math.max(withPoint.count, withComma.count);
  }

  /** The notation that its own cells prove, if any do. */
  Optional<Notation> provenNotation() {
    Example point = withPoint.proof;
    Example comma = withComma.proof;
    if (point != null && comma != null) {
      throw Refusal.badInput(
          Text.of(
              "Column {0} has a decimal point on line {1} ({2}) and a decimal comma on line {3} ({4}). Write them all one way.",
              name, point.line, point.text, comma.line, comma.text));
    }
    return point != null
        ? Optional.of(Notation.POINT)
        : comma != null ? Optional.of(Notation.COMMA) : Optional.empty();
  }

  /**
   * Settles how to read it: by its own cells, else as the file does.
   *
   * @param pointIsUsual whether 1.234 may be taken for a decimal without proof
   */
  void chooseNotation(Optional<Notation> ofFile, boolean pointIsUsual) {
    Optional<Notation> known = provenNotation().or(() -> ofFile);
    if (known.isEmpty() && ambiguous != null && !(pointIsUsual && ambiguous.text.contains("."))) {
      throw Refusal.badInput(
          Text.of(
              "{0} on line {1}, in column {2}, may have a decimal mark or a thousands mark. Say which is the decimal mark with --decimal point or --decimal comma (on the page, Decimal mark).",
              ambiguous.text, ambiguous.line, name));
    }
    notation = known.orElse(Notation.POINT);
  }

  private Numbers numbers() {
    return notation == Notation.POINT ? withPoint : withComma;
  }

  double read(Table.Row row) {
    return notation.read(row.cells().get(index));
  }

  boolean isEmpty() {
    return numbers().count == 0;
  }

  boolean isConstant() {
    return numbers().least == numbers().greatest;
  }

  long gaps() {
    return rows - numbers().count;
  }

  @Nullable Example firstGap() {
    return firstGap;
  }

  boolean hasGapInSample(int sampleSlot) {
    return Double.isNaN(numbers().sample[sampleSlot]);
  }

  boolean endsInNumber() {
    return !Double.isNaN(numbers().last);
  }

  boolean endsInItsSum() {
    Numbers numbers = numbers();
    return Math.abs(numbers.last - numbers.sumBeforeLast)
        <= TOTAL_TOLERANCE * Math.abs(numbers.last);
  }

  /** A power of two that brings it to about 1, so that no square overflows and no digit changes. */
  double scale() {
    double largest = Math.max(Math.abs(numbers().least), Math.abs(numbers().greatest));
    return Math.scalb(1.0, -Math.max(Math.getExponent(largest), Double.MIN_EXPONENT));
  }

  /** Scaled knots: at each value if there are few, and otherwise with as many rows between each. */
  double[] knots(int pieces) {
    Numbers numbers = numbers();
    double[] sorted =
        DoubleStream.concat(
                Arrays.stream(numbers.sample, 0, (int) Math.min(rows, numbers.sample.length)),
                DoubleStream.of(numbers.least, numbers.greatest))
            .filter(Double::isFinite)
            .map(value -> value * scale())
            .sorted()
            .toArray();
    double[] values = Arrays.stream(sorted).distinct().toArray();
    return values.length <= pieces + 1
        ? values
        : IntStream.rangeClosed(0, pieces)
            .mapToDouble(knot -> sorted[knot * (sorted.length - 1) / pieces])
            .distinct()
            .toArray();
  }
}
