package roverlab.figure;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;

/** Draws bars as SVG. They lie on their side, so that long names stay readable. */
final class BarDrawing {
  private static final double WIDTH = 720;
  private static final double TOP = 6;
  private static final double RIGHT = WIDTH - 100;
  private static final double WIDEST_NAME = 300;

  private BarDrawing() {}

  static Svg draw(Figure figure, UnaryOperator<String> translation) {
    List<Series> bars = figure.series().stream().filter(bar -> !bar.points().isEmpty()).toList();
    List<List<String>> names =
        bars.stream().map(bar -> Svg.wrapped(bar.name().render(translation), WIDEST_NAME)).toList();
    double left = 2 * Svg.MARGIN + Svg.widthOf(names);
    double row = Svg.rowFor(names);
    double bottom = TOP + row * bars.size();
    Scale scale =
        Scale.covering(
                bars.stream()
                    .map(bar -> bar.points().getFirst())
                    .flatMapToDouble(p -> DoubleStream.of(0, p.y(), p.lowOrNaN(), p.highOrNaN())))
            .toTicks();
    Svg svg = new Svg();
    List<Double> ticks = scale.ticks();
    double widest = ticks.stream().map(scale::label).mapToDouble(Svg::widthOf).max().orElse(0);
    long labelEvery = (long) Math.ceil((widest + 8) * (ticks.size() - 1) / (RIGHT - left));
    for (double tick : ticks) {
      double x = scale.place(tick, left, RIGHT);
      svg.line(x, TOP, x, bottom, tick == 0 ? Svg.INK : Svg.GRID);
      if (Math.round(tick / scale.step()) % Math.max(1, labelEvery) == 0) {
        svg.text(scale.label(tick), x, bottom + 14, Svg.MIDDLE);
      }
    }
    double zero = scale.place(0, left, RIGHT);
    for (int i = 0; i < bars.size(); i++) {
      Point point = bars.get(i).points().getFirst();
      double y = TOP + row * (i + 0.5);
      svg.rowLabel(names.get(i), left - 12, y);
      svg.text(Numbers.brief(point.y()).replace('-', '−'), WIDTH - Svg.MARGIN, y, Svg.END);
      if (Double.isFinite(point.y())) {
        double end = scale.place(point.y(), left, RIGHT);
        svg.rectangle(
            Math.min(zero, end),
            y - 9,
            Math.abs(end - zero),
            18,
            Palette.colour(bars.get(i).colour()));
      }
      double low = scale.place(point.lowOrNaN(), left, RIGHT);
      double high = scale.place(point.highOrNaN(), left, RIGHT);
      if (Double.isFinite(low + high)) {
        svg.line(low, y, high, y, Svg.INK);
        svg.line(low, y - 5, low, y + 5, Svg.INK);
        svg.line(high, y - 5, high, y + 5, Svg.INK);
      }
    }
    svg.text(figure.yLabel().render(translation), (left + RIGHT) / 2, bottom + 36, Svg.MIDDLE);
    return svg.sized(WIDTH, bottom + 56);
  }
}
