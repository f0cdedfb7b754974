package roverlab.figure;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import roverlab.core.Text;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;

/** Draws lines, steps and stacked shares as SVG, with axes and a legend below. */
final class LineDrawing {
  private static final double WIDTH = 720;
  private static final double TOP = 8;
  private static final double BOTTOM = 308;
  private static final double RIGHT = WIDTH - 24;
  private static final double LEGEND_ROW = 20;
  private static final double SWATCH = 22;

  /** How far single runs may stretch the axis at either end, as a share of the lines' own span. */
  private static final double ROOM_FOR_SINGLE_RUNS = 0.5;

  private final Svg svg = new Svg();
  private final Figure figure;
  private final UnaryOperator<String> translation;
  private final boolean stacked;
  private final List<Series> series;
  private final Scale x;
  private final Scale y;
  private final double left;

  LineDrawing(Figure figure, UnaryOperator<String> translation) {
    this.figure = figure;
    this.translation = translation;
    stacked = figure.style() == Figure.Style.STACKED;
    series = stacked ? piledUp(figure.series()) : figure.series();
    List<Point> points = series.stream().flatMap(one -> one.points().stream()).toList();
    x = Scale.covering(points.stream().mapToDouble(Point::x));
    y = stacked ? new Scale(0, 1, 0.2) : Scale.covering(valuesToShow(series)).toTicks();
    left = 48 + y.ticks().stream().map(this::yLabel).mapToDouble(Svg::widthOf).max().orElse(0);
  }

  Svg draw() {
    axes();
    svg.clipped(
        left - 4,
        TOP - 1,
        RIGHT - left + 8,
        BOTTOM - TOP + 2,
        () -> series.stream().filter(Series::faint).forEach(this::line));
    series.forEach(this::band);
    if (!stacked) {
      series.stream().filter(one -> !one.faint()).forEach(this::line);
    }
    return svg.sized(WIDTH, legend() + Svg.MARGIN + 6);
  }

  /** One run that sticks on a wall must not flatten the lines. */
  private static DoubleStream valuesToShow(List<Series> series) {
    DoubleSummaryStatistics lines = values(series, false).summaryStatistics();
    double span = lines.getMax() - lines.getMin();
    double room = ROOM_FOR_SINGLE_RUNS * (span > 0 ? span : Math.max(1, Math.abs(lines.getMax())));
    return DoubleStream.concat(
        values(series, false),
        values(series, true)
            .map(
                v ->
                    lines.getCount() == 0
                        ? v
                        : Math.clamp(v, lines.getMin() - room, lines.getMax() + room)));
  }

  private static DoubleStream values(List<Series> series, boolean faint) {
    return series.stream()
        .filter(one -> one.faint() == faint)
        .flatMap(one -> one.points().stream())
        .flatMapToDouble(p -> DoubleStream.of(p.y(), p.lowOrNaN(), p.highOrNaN()))
        .filter(Double::isFinite);
  }

  /** The more there is of the single runs, the paler they are, or they would drown the lines. */
  private String faintOpacity() {
    int points = series.stream().filter(Series::faint).mapToInt(one -> one.points().size()).sum();
    return Numbers.rounded(Math.min(0.3, 8 / Math.sqrt(points)), 2);
  }

  private String yLabel(double tick) {
    return stacked ? Math.round(100 * tick) + "%" : y.label(tick);
  }

  /** Equal lines, such as two sensors' state counts, would hide each other unless one is dashed. */
  private String dashes(Series one) {
    boolean covers =
        !one.faint()
            && series.stream()
                .takeWhile(other -> !other.equals(one))
                .anyMatch(other -> !other.faint() && heights(other).equals(heights(one)));
    return covers ? "5 5" : Palette.dashes(one.colour());
  }

  private static List<Double> heights(Series one) {
    return one.points().stream().map(Point::y).toList();
  }

  /** Each share becomes a band from the top of the one before. */
  private static List<Series> piledUp(List<Series> shares) {
    Map<Double, Double> tops = new HashMap<>();
    List<Series> piled = new ArrayList<>();
    for (Series share : shares) {
      List<Point> bands = new ArrayList<>();
      for (Point point : share.points()) {
        double floor = tops.getOrDefault(point.x(), 0.0);
        double top = floor + (Double.isFinite(point.y()) ? point.y() : 0);
        tops.put(point.x(), top);
        bands.add(new Point(point.x(), top, floor, top));
      }
      piled.add(new Series(share.name(), share.colour(), false, false, bands));
    }
    return piled;
  }

  private void axes() {
    for (double tick : y.ticks()) {
      svg.line(left, down(tick), RIGHT, down(tick), Svg.GRID);
      svg.text(yLabel(tick), left - 8, down(tick), Svg.END);
    }
    for (double tick : x.ticks()) {
      svg.line(across(tick), BOTTOM, across(tick), BOTTOM + 5, Svg.INK);
      svg.text(x.label(tick), across(tick), BOTTOM + 16, Svg.MIDDLE);
    }
    svg.line(left, BOTTOM, RIGHT, BOTTOM, Svg.INK);
    svg.line(left, TOP, left, BOTTOM, Svg.INK);
    svg.text(figure.xLabel().render(translation), (left + RIGHT) / 2, BOTTOM + 38, Svg.MIDDLE);
    svg.upwardText(figure.yLabel().render(translation), 22, (TOP + BOTTOM) / 2);
  }

  private void band(Series one) {
    String colour = Palette.colour(one.colour());
    for (List<Point> stretch :
        stretches(one.points(), p -> Double.isFinite(p.lowOrNaN() + p.highOrNaN()))) {
      if (stretch.size() == 1) {
        Point only = stretch.getFirst();
        svg.rectangle(
            across(only.x()) - 2,
            down(only.highOrNaN()),
            4,
            down(only.lowOrNaN()) - down(only.highOrNaN()),
            colour);
        continue;
      }
      String upper =
          stretch.stream().map(p -> at(p.x(), p.highOrNaN())).collect(Collectors.joining(" "));
      String lower =
          stretch.reversed().stream()
              .map(p -> at(p.x(), p.lowOrNaN()))
              .collect(Collectors.joining(" "));
      svg.shape(
          "polygon",
          "points",
          upper + " " + lower,
          "fill",
          colour,
          "fill-opacity",
          stacked ? "0.85" : "0.2");
    }
  }

  private void line(Series one) {
    List<Point> points = one.points();
    if (figure.style() == Figure.Style.SCATTER && one.colour() == 0) {
      points.forEach(point -> marker(one, point, "none"));
      return;
    }
    boolean partial = one.partialEnd() && !points.isEmpty();
    List<Point> whole = partial ? points.subList(0, points.size() - 1) : points;
    for (List<Point> stretch : stretches(whole, point -> Double.isFinite(point.y()))) {
      if (stretch.size() == 1) {
        marker(one, stretch.getFirst(), Palette.colour(one.colour()));
      } else {
        path(one, stretch, dashes(one));
      }
    }
    if (partial && Double.isFinite(points.getLast().y())) {
      if (!whole.isEmpty() && Double.isFinite(whole.getLast().y())) {
        path(one, List.of(whole.getLast(), points.getLast()), "3 3");
      }
      marker(one, points.getLast(), "#fff");
    }
  }

  private void path(Series one, List<Point> points, String dashes) {
    StringBuilder path = new StringBuilder("M" + at(points.getFirst().x(), points.getFirst().y()));
    for (Point point : points.subList(1, points.size())) {
      if (figure.style() == Figure.Style.STEPS) {
        path.append('H').append(Svg.number(across(point.x())));
      }
      path.append('L').append(at(point.x(), point.y()));
    }
    svg.shape(
        "path",
        "d",
        path,
        "fill",
        "none",
        "stroke",
        Palette.colour(one.colour()),
        "stroke-width",
        one.faint() ? 0.8 : 2.0,
        "stroke-opacity",
        one.faint() ? faintOpacity() : "1",
        "stroke-dasharray",
        dashes,
        "stroke-linejoin",
        "round");
  }

  private void marker(Series one, Point point, String fill) {
    svg.shape(
        "circle",
        "cx",
        across(point.x()),
        "cy",
        down(point.y()),
        "r",
        one.faint() ? 2 : 3,
        "fill",
        fill,
        "stroke",
        Palette.colour(one.colour()),
        "opacity",
        one.faint() ? 0.3 : 1.0);
  }

  /** Returns the middle of its last row. */
  private double legend() {
    double row = BOTTOM + 66;
    double column = left;
    for (Series one : series.stream().filter(each -> !each.faint()).toList()) {
      List<String> name = Svg.wrapped(one.name().render(translation), RIGHT - left - SWATCH);
      double width = name.size() > 1 ? RIGHT : SWATCH + 6 + Svg.widthOf(name.getFirst());
      if (column > left && column + width > RIGHT) {
        column = left;
        row += LEGEND_ROW;
      }
      svg.shape(
          "path",
          "d",
          "M" + Svg.number(column) + "," + Svg.number(row) + "h" + Svg.number(SWATCH),
          "stroke",
          Palette.colour(one.colour()),
          "stroke-width",
          stacked ? 10 : 3,
          "stroke-dasharray",
          stacked ? "none" : dashes(one));
      svg.lines(name, column + SWATCH + 6, row, Svg.START);
      row += Svg.LINE_HEIGHT * (name.size() - 1);
      column += width + 18;
    }
    if (series.stream().anyMatch(Series::faint)) {
      row = note(Text.of("Thin lines are single runs, and may leave the picture."), row);
    }
    if (series.stream().anyMatch(Series::partialEnd)) {
      row = note(Text.of("A hollow point covers an unfinished minute or episode."), row);
    }
    return row;
  }

  private double note(Text note, double under) {
    svg.text(note.render(translation), left, under + LEGEND_ROW, Svg.START, "fill", Svg.MUTED);
    return under + LEGEND_ROW;
  }

  /** The unbroken runs of points that can be drawn. */
  private static List<List<Point>> stretches(List<Point> points, Predicate<Point> drawable) {
    List<List<Point>> stretches = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= points.size(); i++) {
      if (i == points.size() || !drawable.test(points.get(i))) {
        if (i > start) {
          stretches.add(points.subList(start, i));
        }
        start = i + 1;
      }
    }
    return stretches;
  }

  private double across(double value) {
    return x.place(value, left, RIGHT);
  }

  private double down(double value) {
    return y.place(value, BOTTOM, TOP);
  }

  private String at(double xValue, double yValue) {
    return Svg.number(across(xValue)) + "," + Svg.number(down(yValue));
  }
}
