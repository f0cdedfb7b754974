package roverlab.figure;

import java.util.List;

/** Colours that readers with any common colour blindness can tell apart, after Okabe and Ito. */
final class Palette {
  private static final List<String> COLOURS =
      List.of(
          "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6a51a3", "#555555");
  private static final List<String> DASHES = List.of("none", "8 4", "2 3");

  private Palette() {}

  static String colour(int index) {
    return index == Figure.Series.REFERENCE ? Svg.MUTED : COLOURS.get(index % COLOURS.size());
  }

  /** Sets lines apart once the colours have run out. */
  static String dashes(int index) {
    return index == Figure.Series.REFERENCE
        ? "2 4"
        : DASHES.get(index / COLOURS.size() % DASHES.size());
  }
}
