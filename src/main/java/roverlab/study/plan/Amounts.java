package roverlab.study.plan;

import roverlab.core.Text;
import roverlab.figure.Numbers;

/** Durations and sizes in the unit that suits them. */
public final class Amounts {
  private Amounts() {}

  public static Text duration(double seconds) {
    if (seconds < 90) {
      return Text.of("{0} s", Numbers.rounded(seconds, 0));
    } else if (seconds < 90 * 60) {
      return Text.of("{0} min", Numbers.rounded(seconds / 60, 0));
    }
    return seconds < 72 * 3600
        ? Text.of("{0} h", Numbers.rounded(seconds / 3600, 1))
        : Text.of("{0} days", Numbers.rounded(seconds / 86_400, 0));
  }

  public static String size(long bytes) {
    if (bytes < 1e6) {
      return Math.ceilDiv(bytes, 1000) + " kB";
    }
    return bytes < 1e9
        ? Numbers.rounded(bytes / 1e6, 1) + " MB"
        : Numbers.rounded(bytes / 1e9, 1) + " GB";
  }
}
