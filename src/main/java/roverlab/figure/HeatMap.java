package roverlab.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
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
  private static final double TOP = 64;
  private static final double CELL_HEIGHT = 32;
  private static final double WIDEST_LABEL = 160;

  private final String id;
  private final Text title;
  private final Side across;
  private final Side down;
  private final double[][] values;
  private final boolean moreIsBetter;
  private final double[] sorted;

  /**
   * Holds a map.
   *
   * @param values by row, then column; NaN where there is none
   */
  public HeatMap(
      String id, Text title, Side across, Side down, double[][] values, boolean moreIsBetter) {
    this.id = id;
    this.title = title;
    this.across = across;
    this.down = down;
    this.values = values;
    this.moreIsBetter = moreIsBetter;
    sorted =
        Arrays.stream(values)
            .flatMapToDouble(Arrays::stream)
            .filter(Double::isFinite)
            .distinct()
            .sorted()
            .toArray();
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
   * From 0 for the worst cell to 8 for the best, or −1 for an empty one. It goes by rank, since one
   * collapsed setting would otherwise flatten all the rest.
   */
  public int shade(int row, int column) {
    if (!Double.isFinite(values[row][column])) {
      return -1;
    }
    int below = Arrays.binarySearch(sorted, values[row][column]);
    int worse = moreIsBetter ? below : sorted.length - 1 - below;
    return Math.round((SHADES.size() - 1f) * worse / Math.max(1, sorted.length - 1));
  }

  @Override
  public String svg(UnaryOperator<String> translation) {
    List<String> columns = fitted(across);
    List<String> rows = fitted(down);
    double left = 52 + rows.stream().mapToDouble(Svg::widthOf).max().orElse(0);
    double cellWidth =
        Math.max(64, 12 + columns.stream().mapToDouble(Svg::widthOf).max().orElse(0));
    cellWidth = Math.max(cellWidth, (560 - left) / columns.size());
    double bottom = TOP + CELL_HEIGHT * rows.size();
    Svg svg = new Svg();
    svg.text(
        Text.of("Darker is better; shades go by rank.").render(translation),
        Svg.MARGIN,
        44,
        Svg.START,
        "fill",
        "#59636e");
    for (int column = 0; column < columns.size(); column++) {
      svg.text(columns.get(column), left + cellWidth * (column + 0.5), bottom + 14, Svg.MIDDLE);
    }
    for (int row = 0; row < rows.size(); row++) {
      double y = TOP + CELL_HEIGHT * row;
      svg.text(rows.get(row), left - 8, y + CELL_HEIGHT / 2, Svg.END);
      for (int column = 0; column < columns.size(); column++) {
        double x = left + cellWidth * column;
        int shade = shade(row, column);
        svg.rectangle(
            x, y, cellWidth - 1, CELL_HEIGHT - 1, shade < 0 ? Svg.GRID : SHADES.get(shade));
        svg.text(
            Numbers.brief(values[row][column]).replace('-', '−'),
            x + cellWidth / 2,
            y + CELL_HEIGHT / 2,
            Svg.MIDDLE,
            "fill",
            shade < FIRST_DARK_SHADE ? "#000" : "#fff");
      }
    }
    double right = left + cellWidth * columns.size();
    svg.text(across.name(), (left + right) / 2, bottom + 36, Svg.MIDDLE);
    svg.upwardText(down.name(), 22, (TOP + bottom) / 2);
    return svg.finish(title.render(translation), right + Svg.MARGIN, bottom + 56);
  }

  @Override
  public List<List<Object>> table() {
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of(down.name(), across.name(), "value"));
    for (int row = 0; row < values.length; row++) {
      for (int column = 0; column < values[row].length; column++) {
        rows.add(List.of(down.values().get(row), across.values().get(column), values[row][column]));
      }
    }
    return rows;
  }

  private static List<String> fitted(Side side) {
    return side.values().stream().map(value -> Svg.fitted(value, WIDEST_LABEL)).toList();
  }
}
