package roverlab.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.fit.effects.Sample;

/**
 * Rows are taken to be in the order of time, unless they look sorted.
 *
 * @param doubt what to tell of an order that may be the other
 */
record OrderGuess(RowOrder order, @Nullable Text doubt) {
  /** Fewer rows may be in rising order by chance. */
  private static final int LEAST_ROWS = 10;

  /** A sensor is smooth if its changes from row to row are under this share of longer ones. */
  private static final double SMOOTH = 0.5;

  private static final Pattern RUNS_WITH_TIME =
      Pattern.compile(
          "(?i).*(time|stamp|clock|elapsed|milli|micros|uptime|batt|odom|episode|epoch|zeit|tiempo|tijd|время|时|時|秒).*|(.*[^a-z])?(t|n|i|ts|ms|us|sec|secs|seconds?|minutes?|steps?|ticks?|seq|index|frame|row|iter(ation)?|trial|id|count(er)?|sample|loop|cycle|hours?|days?|temps|tempo)([^a-z].*)?");

  static OrderGuess of(Column reward, List<Column> sensors, Sample sample, long rows) {
    List<Column> ordered = sensors.stream().filter(column -> column.steps().oneWay()).toList();
    Optional<Column> clock = ordered.stream().filter(OrderGuess::isNamedAsClock).findFirst();
    if (rows < LEAST_ROWS) {
      return new OrderGuess(reward.steps().oneWay() ? RowOrder.INDEPENDENT : RowOrder.TIME, null);
    } else if (reward.steps().oneWay()) {
      return clock.isEmpty()
          ? sortedBy(reward)
          : new OrderGuess(
              RowOrder.TIME,
              Text.of(
                  "Both {0} and {1} are in order, so the order of the rows is ambiguous. It is taken to be that of time. If the table was sorted, use --order independent (on the page, Order of rows).",
                  reward.name, ColumnNames.shown(clock.get().name)));
    }
    Optional<Column> key = ordered.stream().filter(column -> column.steps().uneven()).findFirst();
    boolean othersAreRough =
        IntStream.range(0, sensors.size())
            .filter(sensor -> !sensors.get(sensor).steps().oneWay())
            .noneMatch(sensor -> isSmooth(sample.sensors[sensor], sample.stretch));
    boolean allUneven = ordered.stream().allMatch(column -> column.steps().uneven());
    return key.isPresent() && clock.isEmpty() && allUneven && othersAreRough
        ? sortedBy(key.get())
        : new OrderGuess(RowOrder.TIME, null);
  }

  static boolean isNamedAsClock(Column column) {
    return RUNS_WITH_TIME.matcher(column.name).matches();
  }

  static OrderGuess sortedBy(Column key) {
    return new OrderGuess(
        RowOrder.INDEPENDENT,
        Text.of(
            "The rows look sorted by {0}, so they are treated as independent. The order is ambiguous: if it is that of time, use --order time (on the page, Order of rows).",
            ColumnNames.shown(key.name)));
  }

  private static boolean isSmooth(float[] values, int stretch) {
    int far = Math.clamp(stretch / 10, 3, 16);
    double nearSquares = 0;
    double farSquares = 0;
    for (int row = 0; row < values.length; row++) {
      if (row % stretch >= far && !Float.isNaN(values[row] + values[row - 1] + values[row - far])) {
        nearSquares += Math.pow(values[row] - values[row - 1], 2);
        farSquares += Math.pow(values[row] - values[row - far], 2);
      }
    }
    return nearSquares < SMOOTH * farSquares;
  }
}
