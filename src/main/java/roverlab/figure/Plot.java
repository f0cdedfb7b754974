package roverlab.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A {@link Figure} made ready to export. */
public record Plot(Figure figure) implements Exportable {
  @Override
  public String id() {
    return figure.id();
  }

  @Override
  public String svg(UnaryOperator<String> translation) {
    return figure.style() == Figure.Style.BARS
        ? BarDrawing.draw(figure, translation)
        : new LineDrawing(figure, translation).draw();
  }

  @Override
  public List<List<Object>> table() {
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of("series", "single_run", "x", "y", "low", "high", "partial"));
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
                series.partialEnd() && left == 0));
      }
    }
    return rows;
  }
}
