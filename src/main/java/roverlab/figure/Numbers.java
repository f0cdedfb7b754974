package roverlab.figure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as people read them in figures and tables, the same in every locale. */
public final class Numbers {
  private static final double LARGEST_PLAIN = 1e12;
  private static final int MOST_DECIMALS = 9;

  private Numbers() {}

  /** Three significant digits, but every digit before the point; a dash for no value. */
  public static String brief(double value) {
    return rounded(value, decimalsFor(value));
  }

  /** The decimals that show three significant digits of this value. */
  public static int decimalsFor(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return 0;
    }
    return Math.max(0, 2 - (int) Math.floor(Math.log10(Math.abs(value))));
  }

  /** With an exponent where the digits would be too many to read. */
  public static String rounded(double value, int decimals) {
    if (!Double.isFinite(value)) {
      return "–";
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    return Math.abs(value) < LARGEST_PLAIN && decimals <= MOST_DECIMALS
        ? exact.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString()
        : exact.round(new MathContext(3)).stripTrailingZeros().toString();
  }
}
