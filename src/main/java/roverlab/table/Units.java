package roverlab.table;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Units written in the cells, as in {@code 34cm}. */
final class Units {
  private static final Pattern WITH_UNIT =
      Pattern.compile("(.{0,40}?\\d\\.?)\\h?([\\p{L}°℃℉Ω][\\p{L}°²³/·]{0,11}(?:(?<=/s)\\^?2)?)");

  /** Two of these in one column are two scales. Other endings may be labels, as in 1A and 1B. */
  private static final Pattern MEASURE =
      Pattern.compile("[kcmµμun]?(m|s|V|A|W|N|g|Hz|Pa|m/s)|in|ft|min|h|km/h|deg|rad|°[CF]?");

  private Units() {}

  /** The unit after a number; empty if the cell is anything else. */
  static String of(String cell) {
    if (cell.isEmpty() || Notation.POINT.isPlain(cell)) {
      return "";
    }
    Matcher parts = WITH_UNIT.matcher(cell);
    return parts.matches() && Cell.of(parts.group(1)).isNumber() ? parts.group(2) : "";
  }

  static boolean isMeasure(String unit) {
    return MEASURE.matcher(unit).matches();
  }

  /** A number, with or without a unit. */
  static boolean isQuantity(String cell) {
    return Notation.POINT.isPlain(cell) || Cell.of(cell).isNumber() || !of(cell).isEmpty();
  }

  static long quantities(List<String> cells) {
    return cells.stream().limit(ColumnNames.MOST).filter(Units::isQuantity).count();
  }
}
