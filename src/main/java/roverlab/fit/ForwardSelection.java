package roverlab.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * One fit of an {@link AdditiveModel}. Inputs enter best first, each judged by what it adds to
 * those already in, which is why a noisy copy of a useful sensor gets nothing. Entering is a step
 * of a Cholesky decomposition, so only the columns that enter are ever worked out.
 */
final class ForwardSelection {
  /**
   * A column stays out once those before it leave under this share of its sum of squares. Two all
   * but equal inputs would otherwise get large functions that cancel.
   */
  private static final double REDUNDANT = 2e-3;

  /** What is left of y below this share is rounding. */
  private static final double EXACT = 1e-10;

  /** With enough rows anything is significant; an input must also explain this share of y. */
  private static final double LEAST_SHARE = 1e-4;

  /** Inputs that are all pure noise let one in on at most this share of fits. */
  private static final double FALSE_ENTRY = 0.05;

  /** Of two inputs that do equally well but for rounding, the earlier enters. */
  private static final double TIE = 1e-6;

  /** What an input would add: {@code evidence} above 0 is more than chance would. */
  private record Offer(int input, double gain, double evidence) {}

  private final double[][] products;
  private final int[] first;
  private final int inputs;
  private final int y;
  private final double rows;
  private final List<FactorColumn> entered = new ArrayList<>();

  /** Per input, the products of its columns and then y, less what has entered: lower triangles. */
  private final double[][][] remaining;

  private double unexplained;

  ForwardSelection(double[][] products, int[] first) {
    this.products = products;
    this.first = first;
    this.inputs = first.length - 1;
    this.y = products.length - 1;
    this.rows = products[0][0];
    this.unexplained = products[y][y];
    this.remaining = new double[inputs][][];
    for (int input = 0; input < inputs; input++) {
      remaining[input] = new double[width(input) + 1][];
      for (int i = 0; i <= width(input); i++) {
        remaining[input][i] = new double[i + 1];
        for (int j = 0; j <= i; j++) {
          remaining[input][i][j] = product(column(input, i), column(input, j));
        }
      }
    }
  }

  AdditiveModel.Fit fit(boolean[] allowed) {
    if (!(unexplained > 0)) {
      return new AdditiveModel.Fit(Collections.nCopies(inputs, Double.NaN), Double.NaN);
    }
    enter(0);
    double total = unexplained;
    int kept = select(allowed.clone(), total);
    double[] coefficients = solve(kept);
    double[] variances = new double[inputs];
    Arrays.setAll(variances, input -> variance(input, coefficients));
    double largest = Arrays.stream(variances).max().orElse(0);
    List<Double> importance =
        Arrays.stream(variances).mapToObj(each -> largest > 0 ? each / largest : 0).toList();
    double explained = 0;
    for (FactorColumn each : entered.subList(1, kept)) {
      explained += each.factor[y] * each.factor[y];
    }
    return new AdditiveModel.Fit(importance, Math.min(1, explained / total));
  }

  /**
   * Returns how many entered columns to keep. It goes on past an input that looks like chance, as
   * two can matter together that do not alone, and keeps all up to the last that did not.
   */
  private int select(boolean[] waiting, double total) {
    int kept = entered.size();
    while (unexplained > EXACT * total) {
      Offer best = new Offer(-1, 0, Double.NEGATIVE_INFINITY);
      for (int input = 0; input < inputs; input++) {
        Offer offer = waiting[input] ? offer(input, total) : best;
        best = offer.evidence > best.evidence + TIE ? offer : best;
      }
      if (best.input < 0) {
        break;
      }
      waiting[best.input] = false;
      for (int i = 0; i < width(best.input); i++) {
        enter(column(best.input, i));
      }
      if (best.evidence > 0 && best.gain > LEAST_SHARE * total) {
        kept = entered.size();
      }
    }
    return kept;
  }

  private Offer offer(int input, double total) {
    int width = width(input);
    double[][] block =
        Arrays.stream(remaining[input]).map(double[]::clone).toArray(double[][]::new);
    int parameters = 0;
    for (int pivot = 0; pivot < width; pivot++) {
      if (isNew(column(input, pivot), block[pivot][pivot])) {
        parameters++;
        for (int i = pivot + 1; i <= width; i++) {
          double ratio = block[i][pivot] / block[pivot][pivot];
          for (int j = pivot + 1; j <= i; j++) {
            block[i][j] -= ratio * block[j][pivot];
          }
        }
      }
    }
    double spareRows = rows - entered.size() - parameters;
    if (parameters == 0 || spareRows < rows / 4) {
      return new Offer(input, 0, Double.NEGATIVE_INFINITY);
    }
    double left = Math.max(block[width][width], EXACT * total);
    // Bartlett's likelihood ratio is χ² for an input that is noise; Laurent and Massart bound χ².
    double ratio = (spareRows + parameters / 2.0 - 1) * StrictMath.log(unexplained / left);
    double rarity = StrictMath.log(inputs / FALSE_ENTRY);
    double chance = parameters + 2 * Math.sqrt(parameters * rarity) + 2 * rarity;
    return new Offer(input, unexplained - left, ratio - chance);
  }

  private void enter(int column) {
    double[] factor = new double[products.length];
    Arrays.setAll(factor, other -> product(column, other));
    for (FactorColumn earlier : entered) {
      double shared = earlier.factor[column];
      for (int other = 0; other < factor.length; other++) {
        factor[other] -= shared * earlier.factor[other];
      }
    }
    if (!isNew(column, factor[column])) {
      return;
    }
    double length = Math.sqrt(factor[column]);
    Arrays.setAll(factor, other -> factor[other] / length);
    entered.add(new FactorColumn(column, factor));
    unexplained -= factor[y] * factor[y];
    for (int each = 0; each < inputs; each++) {
      double[][] block = remaining[each];
      for (int i = 0; i < block.length; i++) {
        double along = factor[column(each, i)];
        for (int j = 0; j <= i; j++) {
          block[i][j] -= along * factor[column(each, j)];
        }
      }
    }
  }

  private double[] solve(int kept) {
    double[] coefficients = new double[products.length];
    for (int step = kept - 1; step >= 0; step--) {
      FactorColumn now = entered.get(step);
      double value = now.factor[y];
      for (FactorColumn later : entered.subList(step + 1, kept)) {
        value -= now.factor[later.column] * coefficients[later.column];
      }
      coefficients[now.column] = value / now.factor[now.column];
    }
    return coefficients;
  }

  private double variance(int input, double[] coefficients) {
    double sum = 0;
    double squares = 0;
    for (int i = first[input]; i < first[input + 1]; i++) {
      sum += coefficients[i] * product(i, 0);
      for (int j = first[input]; j < first[input + 1]; j++) {
        squares += coefficients[i] * coefficients[j] * product(i, j);
      }
    }
    return Math.max(0, squares - sum * sum / rows) / rows;
  }

  private boolean isNew(int column, double remainingSquares) {
    return remainingSquares > REDUNDANT * products[column][column];
  }

  private int width(int input) {
    return first[input + 1] - first[input];
  }

  /** An input's own columns, and after them y. */
  private int column(int input, int index) {
    return index < width(input) ? first[input] + index : y;
  }

  private double product(int a, int b) {
    return a >= b ? products[a][b] : products[b][a];
  }
}
