package roverlab.table;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import roverlab.fit.LeastSquares;

/**
 * The paper's measure for some columns, over all rows that have a number in each of them.
 *
 * @param coefficients NaN for a column that the earlier ones make redundant
 * @param underdetermined there were too few rows to give each column a coefficient
 */
record Regression(
    long rows, double intercept, Map<Column, Double> coefficients, boolean underdetermined) {
  static Regression of(Survey survey, List<Column> columns) throws IOException {
    LeastSquares fit = LeastSquares.solvedOnce(columns.size());
    double rewardScale = survey.reward.scale();
    double[] scales = columns.stream().mapToDouble(Column::scale).toArray();
    double[] values = new double[scales.length];
    long[] rows = {0};
    survey.readAgain(
        row -> {
          for (int input = 0; input < values.length; input++) {
            values[input] = columns.get(input).read(row) * scales[input];
            if (Double.isNaN(values[input])) {
              return;
            }
          }
          fit.add(values, survey.reward.read(row) * rewardScale, 1);
          rows[0]++;
        });
    double intercept = fit.solve(values) / rewardScale;
    long independent = Arrays.stream(values).filter(value -> !Double.isNaN(value)).count();
    boolean tooFew = independent < values.length && independent + 1 >= rows[0];
    Map<Column, Double> coefficients = new HashMap<>();
    for (int input = 0; input < values.length && !tooFew; input++) {
      coefficients.put(columns.get(input), values[input] * scales[input] / rewardScale);
    }
    return new Regression(rows[0], tooFew ? Double.NaN : intercept, coefficients, tooFew);
  }

  double coefficient(Column column) {
    return coefficients.getOrDefault(column, Double.NaN);
  }

  boolean isRedundant(Column column) {
    return coefficients.containsKey(column) && Double.isNaN(coefficient(column));
  }
}
