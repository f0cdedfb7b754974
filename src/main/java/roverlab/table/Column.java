package roverlab.table;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.table.Layout.Row;

/**
 * What a first reading of a table shows of one column, under both notations until one is chosen.
 */
final class Column {
  /** A cell to point to in a message. */
  record Example(long line, String text) {}

  /** The column's numbers under one notation. */
  private static final class Numbers {
    final Steps steps = new Steps();
    double least = Double.POSITIVE_INFINITY;
    double greatest = Double.NEGATIVE_INFINITY;
    double sumBeforeLast;
    double last = Double.NaN;
    long count;

    /** The first cell that is a number in this notation only. */
    @Nullable Example proof;

    boolean spans(double value) {
      return value >= least && value <= greatest;
    }

    boolean isNear(double value) {
      double range = greatest - least;
      return range == 0 || (value >= least - range && value <= greatest + range);
    }

    void add(double value) {
      sumBeforeLast += Double.isNaN(last) ? 0 : last;
      last = value;
      if (!Double.isNaN(value)) {
        count++;
        steps.add(value);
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
  private long firstGapLine;
  private long numberLengths;
  private int shortestNumber = Integer.MAX_VALUE;
  private long rows;
  private long words;

  Column(int index, String name) {
    this.index = index;
    this.name = name;
  }

  void add(String text, long line) {
    Cell cell = Cell.of(text);
    rows++;
    withPoint.add(cell.withPoint());
    withComma.add(cell.withComma());
    if (!cell.isNumber()) {
      words += Notation.isGap(text) ? 0 : 1;
      firstGapLine = firstGapLine == 0 ? line : firstGapLine;
      return;
    }
    numberLengths += unsignedLength(text);
    shortestNumber = Math.min(shortestNumber, unsignedLength(text));
    if (Double.isNaN(cell.withComma())) {
      withPoint.proof = earlier(withPoint.proof, line, text);
    } else if (Double.isNaN(cell.withPoint())) {
      withComma.proof = earlier(withComma.proof, line, text);
    } else if (cell.withPoint() != cell.withComma()) {
      ambiguous = earlier(ambiguous, line, text);
    }
  }

  private static Example earlier(@Nullable Example known, long line, String text) {
    return known == null ? new Example(line, ColumnNames.shown(text)) : known;
  }

  private static int unsignedLength(String number) {
    return number.length() - (number.startsWith("-") ? 1 : 0);
  }

  /** Whether a cell has fewer characters than its numbers so far have on average. */
  boolean isShort(String text) {
    return (unsignedLength(text) + 0.5) * (double) (rows - gapsSoFar()) < (double) numberLengths;
  }

  /** Whether a cell is shorter than any number so far, and outside their range. */
  boolean isStump(String text) {
    Cell cell = Cell.of(text);
    return unsignedLength(text) < shortestNumber
        && !withPoint.spans(cell.withPoint())
        && !withComma.spans(cell.withComma());
  }

  /** Whether a cell is further from its numbers so far than they are from each other. */
  boolean isFarOut(String text) {
    Cell cell = Cell.of(text);
    return cell.isNumber()
        && gapsSoFar() == 0
        && !withPoint.isNear(cell.withPoint())
        && !withComma.isNear(cell.withComma());
  }

  long gapsSoFar() {
    return rows - Math.max(withPoint.count, withComma.count);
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

  double read(Row row) {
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

  long firstGapLine() {
    return firstGapLine;
  }

  Steps steps() {
    return numbers().steps;
  }

  /** How many times larger than usual a change is. A rare gap is a large change too. */
  double surprise(double before, double value) {
    if (Double.isNaN(before) || Double.isNaN(value)) {
      return Double.isNaN(before) == Double.isNaN(value)
          ? 0
          : (double) rows / (double) Math.max(1, Math.min(gaps(), rows - gaps()));
    }
    double surprise = Math.abs(value - before) / steps().meanSize();
    return Double.isNaN(surprise) ? 0 : surprise;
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

  /** Scaled, and measured from the reading nearest 0, so that a float keeps its differences. */
  float sampled(double value) {
    return (float) ((value - origin()) * scale());
  }

  double unsampled(double sampled) {
    return sampled / scale() + origin();
  }

  private double origin() {
    return Math.clamp(0, numbers().least, numbers().greatest);
  }
}
