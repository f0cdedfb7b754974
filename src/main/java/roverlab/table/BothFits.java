package roverlab.table;

import java.util.List;
import java.util.stream.IntStream;
import roverlab.fit.AdditiveModel;
import roverlab.fit.LeastSquares;

/** Both measures for some columns, over the rows that have a number in every one of them. */
final class BothFits {
  /** As many as the levels of reach-the-wall need. */
  private static final int MOST_PIECES = 10;

  private static final int ROWS_PER_PIECE = 6;

  /** Memory grows with the square of this, and time with its cube. */
  private static final int MOST_KNOTS = 1200;

  private final Column reward;
  private final List<Column> columns;
  private final double rewardScale;
  private final double[] scales;
  private final double[] values;
  private final LeastSquares linear;
  private final AdditiveModel additive;
  private long rows;

  BothFits(Column reward, List<Column> columns, long expectedRows) {
    this.reward = reward;
    this.columns = columns;
    this.rewardScale = reward.scale();
    this.scales = columns.stream().mapToDouble(Column::scale).toArray();
    this.values = new double[columns.size()];
    this.linear = new LeastSquares(columns.size());
    int most = Math.min(MOST_PIECES, MOST_KNOTS / Math.max(1, columns.size()) - 1);
    int pieces = Math.clamp(expectedRows / ROWS_PER_PIECE, 1, most);
    this.additive =
        new AdditiveModel(
            columns.stream().map(column -> column.knots(pieces)).toArray(double[][]::new));
  }

  void add(Table.Row row) {
    for (int input = 0; input < values.length; input++) {
      values[input] = columns.get(input).read(row) * scales[input];
      if (Double.isNaN(values[input])) {
        return;
      }
    }
    double y = reward.read(row) * rewardScale;
    linear.add(values, y, 1);
    additive.add(values, y);
    rows++;
  }

  /**
   * What the fits found.
   *
   * @param underdetermined there were too few rows to give each column a coefficient
   */
  record Result(
      long rows,
      double intercept,
      double explained,
      boolean underdetermined,
      List<TableImportance.Sensor> sensors) {}

  Result solve() {
    double[] coefficients = new double[values.length];
    double intercept = linear.solve(coefficients) / rewardScale;
    long independent =
        IntStream.range(0, values.length)
            .filter(input -> !Double.isNaN(coefficients[input]))
            .count();
    boolean underdetermined = independent < values.length && independent + 1 >= rows;
    boolean[] allowed = new boolean[values.length];
    for (int input = 0; input < values.length; input++) {
      allowed[input] = underdetermined || !Double.isNaN(coefficients[input]);
    }
    AdditiveModel.Fit fit = additive.fit(allowed);
    boolean undefined = underdetermined || Double.isNaN(fit.explained());
    List<TableImportance.Sensor> sensors =
        IntStream.range(0, values.length)
            .mapToObj(
                input ->
                    TableImportance.Sensor.of(
                        columns.get(input).name,
                        undefined ? Double.NaN : coefficients[input] * scales[input] / rewardScale,
                        allowed[input] ? fit.importance().get(input) : Double.NaN))
            .toList();
    return new Result(
        rows, undefined ? Double.NaN : intercept, fit.explained(), underdetermined, sensors);
  }
}
