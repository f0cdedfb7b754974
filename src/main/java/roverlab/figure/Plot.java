package roverlab.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import roverlab.core.Text;

/** A {@link Figure} made ready to export. */
public record Plot(Figure figure) implements Exportable {
  @Override
  public String id() {
    return figure.id();
  }

  @Override
  public String svg(Text caption, UnaryOperator<String> translation) {
    Svg drawn =
        figure.style() == Figure.Style.BARS
            ? BarDrawing.draw(figure, translation)
            : new LineDrawing(figure, translation).draw();
    return drawn.finish(figure.title().render(translation), caption.render(translation));
  }

  @Override
  public List<List<Object>> table() {
    List<List<Object>> rows = new ArrayList<>();
    if (figure.style() == Figure.Style.BARS) {
      rows.add(List.of(figure.xLabel().toString(), figure.yLabel().toString(), "low", "high"));
      for (Figure.Series bar : figure.series()) {
        for (Figure.Point point : bar.points()) {
          rows.add(List.of(bar.name().toString(), point.y(), point.lowOrNaN(), point.highOrNaN()));
        }
      }
      return rows;
    }
    rows.add(
        List.of(
            "series",
            "single_run",
            figure.xLabel().toString(),
            figure.yLabel().toString(),
            "low",
            "high",
            "partial",
            "seed"));
    for (Figure.Series series : figure.series()) {
      String name = series.name().toString();
      int left = series.points().size();
      for (Figure.Point point : series.points()) {
        left--;
        rows.add(
            List.of(
                name,
                series.faint(),
                point.x(),
                point.y(),
                point.lowOrNaN(),
                point.highOrNaN(),
                series.partialEnd() && left == 0,
                Objects.<Object>requireNonNullElse(series.seed(), Double.NaN)));
      }
    }
    return rows;
  }
}
