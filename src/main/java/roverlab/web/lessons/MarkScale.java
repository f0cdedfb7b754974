package roverlab.web.lessons;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.figure.Numbers;
import roverlab.lesson.Standings;

/** Places the board's marks and intervals across its width, with better ones to the right. */
public record MarkScale(double worst, double best) {
  private static final double MARGIN_PERCENT = 2;

  public static MarkScale of(Standings board) {
    List<Standings.Row> rows = board.together();
    double low = rows.stream().mapToDouble(Standings.Row::low).min().orElse(0);
    double high = rows.stream().mapToDouble(Standings.Row::high).max().orElse(0);
    return board.moreIsBetter() ? new MarkScale(low, high) : new MarkScale(high, low);
  }

  /** Such as {@code 42.0%}. */
  public String at(double value) {
    double share = best == worst ? 0.5 : (value - worst) / (best - worst);
    return Numbers.rounded(MARGIN_PERCENT + share * (100 - 2 * MARGIN_PERCENT), 1) + "%";
  }

  /** A mark, with half the width of its interval if it has one. */
  public static String text(double mark, @Nullable Double high) {
    int decimals = Numbers.decimalsFor(mark);
    return Numbers.rounded(mark, decimals)
        + (high == null ? "" : " ± " + Numbers.rounded(high - mark, decimals));
  }
}
