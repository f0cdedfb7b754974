package roverlab.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;
import roverlab.fit.effects.Effect;
import roverlab.fit.effects.Effects;
import roverlab.fit.effects.Profile;

/** Draws a named sensor's fitted effect over the rows that show it, in the table's own units. */
record EffectPlots(Effects found, List<Column> sensors, Column reward) {
  private static final int MOST_DOTS = 300;

  Stream<Figure> of(Column column) {
    int sensor = sensors.indexOf(column);
    Effect effect = found.of(sensor).orElseThrow();
    List<Profile> rows = found.profile(sensor, MOST_DOTS);
    List<Profile> read = rows.stream().filter(row -> !Double.isNaN(row.reading())).toList();
    List<Profile> missing = rows.stream().filter(row -> Double.isNaN(row.reading())).toList();
    Figure curve = curve(column, effect, read, found.strongestPartner(sensor));
    return !effect.whenMissing()
        ? Stream.of(curve)
        : effect.shape() == Effect.Shape.NONE && effect.partners().isEmpty()
            ? Stream.of(gap(column, read, missing))
            : Stream.of(curve, gap(column, read, missing));
  }

  private Figure curve(Column column, Effect effect, List<Profile> rows, Optional<Integer> with) {
    List<Series> series = new ArrayList<>();
    series.add(series(Text.of("Rows of the log"), 0, column, rows, Profile::reward));
    if (with.isPresent()) {
      String partner = ColumnNames.shown(sensors.get(with.get()).name);
      series.add(series(Text.of("With {0} low", partner), 1, column, rows, Profile::low));
      series.add(series(Text.of("With {0} high", partner), 2, column, rows, Profile::high));
    } else {
      series.add(series(Text.of("Fitted effect"), 1, column, rows, Profile::low));
    }
    String name = ColumnNames.shown(column.name);
    return new Figure(
        "effect-" + (column.index + 1),
        Figure.Style.SCATTER,
        Text.of("The effect of {0}", name),
        effect.lag() == 0
            ? Text.plain(name)
            : Text.of("{0}, {1}", name, Sentences.when(effect.lag())),
        rewardLabel(),
        series);
  }

  private Series series(
      Text name, int colour, Column column, List<Profile> rows, ToDoubleFunction<Profile> value) {
    Stream<Point> points =
        rows.stream()
            .map(
                row ->
                    new Point(
                        column.unsampled(row.reading()),
                        reward.unsampled(value.applyAsDouble(row))));
    return new Series(
        name, colour, false, false, (colour == 0 ? points : points.distinct()).toList());
  }

  private Figure gap(Column column, List<Profile> read, List<Profile> missing) {
    String name = ColumnNames.shown(column.name);
    return new Figure(
        "missing-" + (column.index + 1),
        Figure.Style.BARS,
        Text.of("The effect of a missing {0}", name),
        Text.plain(name),
        rewardLabel(),
        List.of(bar(Text.of("With a reading"), read), bar(Text.of("With none"), missing)));
  }

  private Series bar(Text name, List<Profile> rows) {
    double[] rewards =
        rows.stream().mapToDouble(row -> reward.unsampled(row.reward())).sorted().toArray();
    int tenth = rewards.length / 10;
    Point point =
        rewards.length == 0
            ? new Point(0, Double.NaN)
            : new Point(
                0,
                rewards[rewards.length / 2],
                rewards[tenth],
                rewards[rewards.length - 1 - tenth]);
    return new Series(name, 0, false, false, List.of(point));
  }

  private Text rewardLabel() {
    return Text.of("{0}, less the other sensors' effects", reward.name);
  }
}
