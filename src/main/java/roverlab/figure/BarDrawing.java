package roverlab.figure;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;

/** Draws bars as SVG. They lie on their side, so that long names stay readable. */
final class BarDrawing {
  private static final double WIDTH = 720;
  private static final double TOP = 48;
  private static final double RIGHT = WIDTH - 84;
  private static final double ROW = 28;
  private static final double WIDEST_NAME = 300;

  private BarDrawing() {}

  static String draw(Figure figure, UnaryOperator<String> translation) {
    List<Series> bars = figure.series().stream().filter(bar -> !bar.points().isEmpty()).toList();
    List<String> names =
        bars.stream().map(bar -> Svg.fitted(bar.name().render(translation), WIDEST_NAME)).toList();
    double left = 2 * Svg.MARGIN + names.stream().mapToDouble(Svg::widthOf).max().orElse(0);
    double bottom = TOP + ROW * bars.size();
    Scale scale =
        Scale.covering(
                bars.stream()
                    .map(bar -> bar.points().getFirst())
                    .flatMapToDouble(p -> DoubleStream.of(0, p.y(), p.lowOrNaN(), p.highOrNaN())))
            .toTicks();
    Svg svg = new Svg();
    for (double tick : scale.ticks()) {
      double x = scale.place(tick, left, RIGHT);
      svg.line(x, TOP, x, bottom, tick == 0 ? Svg.INK : Svg.GRID);
      svg.text(scale.label(tick), x, bottom + 14, Svg.MIDDLE);
    }
    double zero = scale.place(0, left, RIGHT);
    for (int i = 0; i < bars.size(); i++) {
      Point point = bars.get(i).points().getFirst();
      double y = TOP + ROW * (i + 0.5);
      svg.text(names.get(i), left - 12, y, Svg.END);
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
    return svg.finish(figure.title().render(translation), WIDTH, bottom + 56);
  }
}
