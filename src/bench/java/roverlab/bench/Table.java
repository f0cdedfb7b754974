package roverlab.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/** Prints the results as Markdown. */
public final class Table {
  private Table() {}

  public static void header(String... titles) {
    row(titles);
    System.out.println("|---".repeat(titles.length) + "|");
  }

  public static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  static void comparisonHeader() {
    header("Measure", "roverlab", "Peer", "Peer ÷ roverlab", "Target");
  }

  /** Compares two amounts of which less is better. A NaN target is none. */
  static void compare(
      String measure, String unit, double ours, String peer, double theirs, double leastRatio) {
    double ratio = theirs / ours;
    row(
        measure,
        amount(ours, unit),
        peer + " " + amount(theirs, unit),
        amount(ratio, ""),
        Double.isNaN(leastRatio) ? "" : verdict(amount(leastRatio, ""), ratio >= leastRatio));
  }

  static String under(double limit, String unit, double measured) {
    return verdict("under " + amount(limit, unit), measured < limit);
  }

  static String verdict(String target, boolean met) {
    return target + (met ? ": met" : ": **missed**");
  }

  static String amount(double value, String unit) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
    return (rounded.stripTrailingZeros().toPlainString() + " " + unit).strip();
  }
}
