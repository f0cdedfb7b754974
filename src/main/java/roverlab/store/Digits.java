package roverlab.store;

import org.jspecify.annotations.Nullable;

/** Rounding for the numbers that only people read. It gives the same bits on every machine. */
public final class Digits {
  private Digits() {}

  /** To four significant digits. */
  public static double four(double value) {
    double size = Math.abs(value);
    if (!(size > 1e-18 && size < 1e18)) {
      return size <= 1e-18 ? 0 : value;
    }
    double scale = 1;
    if (size >= 10_000) {
      while (size >= 10_000 * scale) {
        scale *= 10;
      }
      return Math.rint(value / scale) * scale;
    }
    while (size * scale < 1000) {
      scale *= 10;
    }
    return Math.rint(value * scale) / scale;
  }

  public static @Nullable Double fourOrNull(double value) {
    return Double.isFinite(value) ? four(value) : null;
  }

  /** To a millionth, which drops the dust that sums of 0.05 gather. */
  public static double micro(double value) {
    return Math.rint(value * 1e6) / 1e6 + 0.0;
  }
}
