package roverlab.fit.effects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.fit.FactorColumn;
import roverlab.fit.effects.Sums.Gain;

/** The least-squares fit of some terms of a pool, by a Cholesky factor that grows with each. */
final class Model {
  /** What is left of the reward below this share is rounding. */
  static final double EXACT = 1e-10;

  final Pool pool;

  /** Without the trend, which every model of the pool has. */
  final List<Term> terms;

  private final List<FactorColumn> entered;
  private double @Nullable [][] inverse;

  private Model(Pool pool, List<Term> terms, List<FactorColumn> entered) {
    this.pool = pool;
    this.terms = terms;
    this.entered = entered;
  }

  static Model of(Pool pool, List<Term> terms) {
    List<FactorColumn> trend = new ArrayList<>();
    pool.terms.stream()
        .filter(term -> term.kind() == Term.Kind.TREND)
        .forEach(term -> enter(pool, term, trend));
    Model model = new Model(pool, List.of(), trend);
    for (Term term : terms) {
      model = model.plus(term);
    }
    return model;
  }

  /** A curve takes the place of a simpler one. A term that adds no column stays out. */
  Model plus(Term term) {
    if (!terms.contains(term) && terms.stream().anyMatch(term::contains)) {
      return without(term::contains).plus(term);
    }
    List<FactorColumn> more = new ArrayList<>(entered);
    enter(pool, term, more);
    if (more.size() == entered.size()) {
      return this;
    }
    List<Term> all = new ArrayList<>(terms);
    all.add(term);
    return new Model(pool, all, more);
  }

  Model without(Predicate<Term> dropped) {
    return of(pool, terms.stream().filter(dropped.negate()).toList());
  }

  boolean covers(Term term) {
    return terms.stream().anyMatch(own -> own.contains(term));
  }

  boolean uses(int sensor) {
    return terms.stream().anyMatch(term -> term.uses(sensor));
  }

  int[] sensors() {
    return terms.stream()
        .flatMapToInt(term -> IntStream.of(term.sensor(), term.partner()))
        .distinct()
        .sorted()
        .toArray();
  }

  private static void enter(Pool pool, Term term, List<FactorColumn> entered) {
    pool.data.rows.checkpoint();
    for (int column = pool.first(term); column < pool.first(term) + pool.width(term); column++) {
      double[] factor = pool.products[column].clone();
      for (FactorColumn earlier : entered) {
        double shared = earlier.factor[column];
        for (int other = 0; other < factor.length; other++) {
          factor[other] -= shared * earlier.factor[other];
        }
      }
      if (factor[column] > Sums.REDUNDANT * pool.products[column][column]) {
        double length = Math.sqrt(factor[column]);
        Arrays.setAll(factor, other -> factor[other] / length);
        entered.add(new FactorColumn(column, factor));
      }
    }
  }

  /** The sum of squares that it leaves. */
  double unexplained() {
    return Math.max(EXACT * pool.total(), remaining(pool.reward, pool.reward));
  }

  boolean isExact() {
    return unexplained() <= EXACT * pool.total();
  }

  /** Its degrees of freedom. */
  int spareRows() {
    return pool.data.count() - 1 - entered.size();
  }

  private double remaining(int one, int other) {
    double product = pool.products[one][other];
    for (FactorColumn each : entered) {
      product -= each.factor[one] * each.factor[other];
    }
    return product;
  }

  /** What a term would add. */
  Gain gain(Term term) {
    int first = pool.first(term);
    int width = pool.width(term);
    double[][] block = new double[width][width];
    double[] withReward = new double[width];
    double[] sizes = new double[width];
    for (int i = 0; i < width; i++) {
      for (int j = 0; j <= i; j++) {
        block[i][j] = remaining(first + i, first + j);
      }
      withReward[i] = remaining(first + i, pool.reward);
      sizes[i] = pool.products[first + i][first + i];
    }
    return Sums.gain(block, withReward, sizes);
  }

  /** What would be lost with one of its terms. */
  Gain loss(Term term) {
    double[][] rows =
        Arrays.stream(steps(term)).mapToObj(i -> inverse()[i]).toArray(double[][]::new);
    double[][] covariance = new double[rows.length][rows.length];
    double[] coefficients = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      for (int step = 0; step < entered.size(); step++) {
        coefficients[i] += rows[i][step] * entered.get(step).factor[pool.reward];
        for (int j = 0; j <= i; j++) {
          covariance[i][j] += rows[i][step] * rows[j][step];
        }
      }
    }
    return Sums.gain(covariance, coefficients);
  }

  /** A coefficient for each column of the pool, 0 for those that are not in the fit. */
  double[] coefficients() {
    return solve(entered.stream().mapToDouble(each -> each.factor[pool.reward]).toArray());
  }

  /** For each of a term's columns, the mix of all columns that is free of the other terms. */
  double[][] ownParts(Term term) {
    return Arrays.stream(steps(term)).mapToObj(i -> solve(inverse()[i])).toArray(double[][]::new);
  }

  /** A term's share of one value for each column of the pool. */
  double[] part(Term term, double[] ofPool) {
    return Arrays.copyOfRange(ofPool, pool.first(term), pool.first(term) + pool.width(term));
  }

  private int[] steps(Term term) {
    int first = pool.first(term);
    int end = first + pool.width(term);
    return IntStream.range(0, entered.size())
        .filter(step -> entered.get(step).column >= first && entered.get(step).column < end)
        .toArray();
  }

  private double[] solve(double[] target) {
    double[] solved = new double[pool.reward];
    for (int step = entered.size() - 1; step >= 0; step--) {
      FactorColumn now = entered.get(step);
      double value = target[step];
      for (int later = step + 1; later < entered.size(); later++) {
        int column = entered.get(later).column;
        value -= now.factor[column] * solved[column];
      }
      solved[now.column] = value / now.factor[now.column];
    }
    return solved;
  }

  /** The inverse of the factor's upper triangle. */
  private double[][] inverse() {
    if (inverse == null) {
      int size = entered.size();
      double[][] rows = new double[size][size];
      for (int step = size - 1; step >= 0; step--) {
        FactorColumn now = entered.get(step);
        rows[step][step] = 1 / now.factor[now.column];
        for (int later = step + 1; later < size; later++) {
          double ratio = now.factor[entered.get(later).column] / now.factor[now.column];
          for (int i = later; i < size; i++) {
            rows[step][i] -= ratio * rows[later][i];
          }
        }
      }
      inverse = rows;
    }
    return inverse;
  }
}
