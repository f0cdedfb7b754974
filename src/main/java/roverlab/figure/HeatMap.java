package roverlab.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import roverlab.core.Text;

/** A value for each pair of two settings' values. The darker a cell, the better. */
public final class HeatMap implements Exportable {
  /** One of the two settings, with its values in order. */
  public record Side(String name, List<String> values) {}

  /** Viridis, light to dark: its order survives grey print and colour blindness. */
  private static final List<String> SHADES =
      List.of(
          "#fde725", "#addc30", "#5ec962", "#28ae80", "#1f948c", "#2c728e", "#3b528b", "#472d7b",
          "#440154");

  private static final int FIRST_DARK_SHADE = 5;
  private static final double TOP = 22;
  private static final double WIDEST_LABEL = 160;

  private final String id;
  private final Text title;
  private final Text measure;
  private final Side across;
  private final Side down;
  private final double[][] values;
  private final List<Double> ranked;

  /**
   * Holds a map.
   *
   * @param values by row, then column; NaN where there is none
   * @param ranked the values of all the maps that stand side by side, from worst to best, so that a
   *     shade means the same in each; empty if they cannot be compared
   */
  public HeatMap(
      String id,
      Text title,
      Text measure,
      Side across,
      Side down,
      double[][] values,
      List<Double> ranked) {
    this.id = id;
    this.title = title;
    this.measure = measure;
    this.across = across;
    this.down = down;
    this.values = values;
    this.ranked = ranked;
  }

  /** The distinct values, from worst to best. */
  public static List<Double> ranked(DoubleStream values, boolean moreIsBetter) {
    List<Double> rising = values.filter(Double::isFinite).distinct().sorted().boxed().toList();
    return moreIsBetter ? rising : rising.reversed();
  }

  @Override
  public String id() {
    return id;
  }

  public Text title() {
    return title;
  }

  public Side across() {
    return across;
  }

  public Side down() {
    return down;
  }

  public double value(int row, int column) {
    return values[row][column];
  }

  /**
   * From 0 for the worst cell to 8 for the best, or −1 for one with no rank. It goes by rank, since
   * one collapsed setting would otherwise flatten all the rest.
   */
  public int shade(int row, int column) {
    int worse = ranked.indexOf(values[row][column]);
    if (worse < 0) {
      return -1;
    }
    return Math.round((SHADES.size() - 1f) * worse / Math.max(1, ranked.size() - 1));
  }

  /** How to read the shades. */
  public Text key() {
    return ranked.isEmpty()
        ? Text.of("Not shaded, as these totals cannot be ranked.")
        : Text.of("Darker is better; shades go by rank.");
  }

  @Override
  public String svg(Text caption, UnaryOperator<String> translation) {
    List<List<String>> columns = wrapped(across);
    List<List<String>> rows = wrapped(down);
    double left = 52 + Svg.widthOf(rows);
    double cellWidth =
        Math.max(Math.max(72, 12 + Svg.widthOf(columns)), (560 - left) / columns.size());
    double cellHeight = Svg.rowFor(rows);
    double bottom = TOP + cellHeight * rows.size();
    Svg svg = new Svg();
    svg.text(key().render(translation), Svg.MARGIN, 4, Svg.START, "fill", Svg.MUTED);
    for (int column = 0; column < columns.size(); column++) {
      svg.lines(columns.get(column), left + cellWidth * (column + 0.5), bottom + 14, Svg.MIDDLE);
    }
    for (int row = 0; row < rows.size(); row++) {
      double y = TOP + cellHeight * row;
      svg.rowLabel(rows.get(row), left - 8, y + cellHeight / 2);
      for (int column = 0; column < columns.size(); column++) {
        double x = left + cellWidth * column;
        int shade = shade(row, column);
        svg.rectangle(
            x, y, cellWidth - 1, cellHeight - 1, shade < 0 ? Svg.GRID : SHADES.get(shade));
        svg.text(
            Numbers.brief(values[row][column]).replace('-', '−'),
            x + cellWidth / 2,
            y + cellHeight / 2,
            Svg.MIDDLE,
            "fill",
            shade < FIRST_DARK_SHADE ? "#000" : "#fff");
      }
    }
    double right = left + cellWidth * columns.size();
    double foot = bottom + 6 + Svg.rowFor(columns);
    svg.text(across.name(), (left + right) / 2, foot, Svg.MIDDLE);
    svg.upwardText(down.name(), 22, (TOP + bottom) / 2);
    return svg.sized(right + Svg.MARGIN, foot + 20)
        .finish(title.render(translation), caption.render(translation));
  }

  @Override
  public List<List<Object>> table() {
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of(down.name(), across.name(), measure.toString()));
    for (int row = 0; row < values.length; row++) {
      for (int column = 0; column < values[row].length; column++) {
        rows.add(List.of(down.values().get(row), across.values().get(column), values[row][column]));
      }
    }
    return rows;
  }

  private static List<List<String>> wrapped(Side side) {
    return side.values().stream().map(value -> Svg.wrapped(value, WIDEST_LABEL)).toList();
  }
}
