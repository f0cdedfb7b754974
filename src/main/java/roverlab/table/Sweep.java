package roverlab.table;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import roverlab.fit.effects.Effects;
import roverlab.fit.effects.Sample;
import roverlab.fit.effects.Search;
import roverlab.fit.effects.Timing;

/**
 * A table whose author stepped a setting, or went through a grid of them. Read as a log, such a
 * setting looks like a clock, and its effect like drift.
 *
 * @param effects those found with the rows taken as independent
 */
record Sweep(Column setting, Effects effects) {
  /** In a short table a curve has few pieces, and what they miss looks like drift. */
  private static final int FEW_ROWS = 100;

  private static final double CLOSE_FIT = 0.95;

  /** Present if a column that was set in steps is all that speaks for time. */
  static Optional<Sweep> of(
      List<Column> sensors, Sample sample, Effects asLog, Runnable checkpoint) {
    List<Column> ordered = sensors.stream().filter(column -> column.steps().oneWay()).toList();
    List<Integer> drifting = asLog.drifting();
    if (drifting.isEmpty()
        || ordered.size() > 1
        || ordered.stream().anyMatch(OrderGuess::isNamedAsClock)) {
      return Optional.empty();
    }
    for (int sensor = 0; sensor < sensors.size(); sensor++) {
      float[] values = sample.sensors[sensor];
      boolean set = ordered.contains(sensors.get(sensor)) || repeats(values);
      boolean delayed = asLog.of(sensor).filter(effect -> effect.lag() != 0).isPresent();
      if (delayed || (!set && (drifting.contains(sensor) || isSlow(values)))) {
        return Optional.empty();
      }
    }
    Effects untimed = Search.of(sample, _ -> true, Timing.INDEPENDENT, checkpoint);
    boolean fits =
        untimed.leavesNoDrift()
            || (sample.weight.length <= FEW_ROWS && untimed.explained() > CLOSE_FIT);
    return drifting.stream()
        .filter(sensor -> fits && untimed.of(sensor).isPresent())
        .findFirst()
        .map(
            sensor ->
                new Sweep(ordered.isEmpty() ? sensors.get(sensor) : ordered.getFirst(), untimed));
  }

  /**
   * Whether it goes through the same values twice or more, by Knuth, Morris and Pratt's borders.
   */
  private static boolean repeats(float[] values) {
    int[] border = new int[values.length];
    for (int row = 1; row < values.length; row++) {
      int length = border[row - 1];
      while (length > 0 && values[row] != values[length]) {
        length = border[length - 1];
      }
      border[row] = values[row] == values[length] ? length + 1 : 0;
    }
    return 2 * border[values.length - 1] >= values.length;
  }

  /** Whether it correlates with its last value by over a half. */
  private static boolean isSlow(float[] values) {
    double[] known =
        IntStream.range(0, values.length)
            .mapToDouble(row -> values[row])
            .filter(Double::isFinite)
            .toArray();
    double mean = Arrays.stream(known).average().orElse(0);
    double steps = 0;
    double spread = 0;
    for (int row = 1; row < known.length; row++) {
      steps += Math.pow(known[row] - known[row - 1], 2);
      spread += Math.pow(known[row] - mean, 2);
    }
    return steps < spread;
  }
}
