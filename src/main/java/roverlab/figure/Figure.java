package roverlab.figure;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;

/**
 * A chart with its numbers already binned.
 *
 * @param id stable, and safe in an address or a file name
 */
public record Figure(
    String id, Style style, Text title, Text xLabel, Text yLabel, List<Series> series) {

  /** As a viewer sees it who has switched off the series of these colours. */
  public Figure without(Set<Integer> colours) {
    return new Figure(
        id,
        style,
        title,
        xLabel,
        yLabel,
        series.stream().filter(one -> !colours.contains(one.colour)).toList());
  }

  /** How the series are drawn. */
  public enum Style {
    LINES,
    /** Each value holds until the next: counts and binary readings. */
    STEPS,
    /** Shares that add up to 1. */
    STACKED,
    /** The series of colour 0 is dots, and the others are lines through them. */
    SCATTER,
    /** One bar per series, from its only point. */
    BARS
  }

  /**
   * One line.
   *
   * @param colour an index into the palette, so that a sensor or arm keeps its colour throughout
   * @param faint a single run behind its arm's line: thin, not in the legend, and free to leave the
   *     picture
   * @param partialEnd the last point covers an unfinished minute or episode
   * @param seed of its run, if it shows one run
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Series(
      Text name,
      int colour,
      boolean faint,
      boolean partialEnd,
      List<Point> points,
      @Nullable Long seed) {
    /** The colour of a level to read the other lines against, which is grey and dotted. */
    public static final int REFERENCE = -1;

    public Series(Text name, int colour, boolean faint, boolean partialEnd, List<Point> points) {
      this(name, colour, faint, partialEnd, points, null);
    }

    public Series ofRun(long itsSeed) {
      return new Series(name, colour, faint, partialEnd, points, itsSeed);
    }
  }

  /** A {@code y} of NaN is a gap; {@code low} and {@code high} bound a band. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Point(double x, double y, @Nullable Double low, @Nullable Double high) {
    public Point(double x, double y) {
      this(x, y, null, null);
    }

    double lowOrNaN() {
      return low == null ? Double.NaN : low;
    }

    double highOrNaN() {
      return high == null ? Double.NaN : high;
    }
  }
}
