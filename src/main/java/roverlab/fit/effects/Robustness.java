package roverlab.fit.effects;

import java.util.Arrays;
import java.util.Optional;
import org.hipparchus.special.Erf;
import roverlab.core.Rng;
import roverlab.fit.effects.Sums.Gain;

/**
 * Two more tests of a term, for noise that is not Gaussian. On ranks, a spike in the reward that
 * happens to meet a rare reading counts for no more than the odds of that meeting. With White's
 * variance, rows count for less where the noise is larger.
 */
final class Robustness {
  /** These tests follow one that the term has passed, so their level is this much laxer. */
  private static final double LENIENCE = 5;

  /** Past this kurtosis the first test means little, and ranks get little lenience. */
  private static final double HEAVY_TAILS = 5;

  /** Breaks ties in rank, as a share of the deviation. */
  private static final double JITTER = 0.1;

  /** A term with such evidence, from so many rows, owes nothing to a few of them. */
  private static final double OVERWHELMING = 400;

  private static final double MANY_ROWS = 200;

  private final Model model;
  private final Evidence evidence;
  private final Whitened data;
  private final double[] coefficients;

  Robustness(Model model, Evidence evidence) {
    this.model = model;
    this.evidence = evidence;
    this.data = model.pool.data;
    this.coefficients = model.coefficients();
  }

  Optional<Term> firstFailure() {
    if (model.isExact() || model.terms.isEmpty()) {
      return Optional.empty();
    }
    float[] residual = minus(data.reward, mix(coefficients));
    return model.terms.stream()
        .filter(term -> !isPlain(term) && !holds(term, residual))
        .findFirst();
  }

  private boolean isPlain(Term term) {
    if (evidence.forKeeping(model, term) < OVERWHELMING) {
      return false;
    }
    double[] effect = new double[data.rows.count()];
    data.rows.add(term, model.part(term, coefficients), effect);
    return data.count() > MANY_ROWS * kurtosis(data.of(effect));
  }

  private static double kurtosis(float[] centred) {
    double squares = 0;
    double fourths = 0;
    for (double value : centred) {
      squares += value * value;
      fourths += value * value * value * value;
    }
    return centred.length * fourths / (squares * squares);
  }

  private boolean holds(Term term, float[] residual) {
    float[][] own = Arrays.stream(model.ownParts(term)).map(this::mix).toArray(float[][]::new);
    // The trend stays in: bent to one spike, it would move the ranks of many rows.
    float[] without = data.of(Search.unexplained(model.without(term::equals), data.rows));
    double lenience =
        kurtosis(residual) > HEAVY_TAILS ? 1 : kurtosis(without) > HEAVY_TAILS ? 1.5 : LENIENCE;
    float[] ranks = normalScores(without);
    Gain onRanks = Sums.gain(own, ranks);
    double total = Sums.dot(ranks, ranks);
    double left = Math.max(total - onRanks.squares(), Model.EXACT * total);
    if (Evidence.ratio(onRanks, left, model.spareRows())
        < evidence.needed(term, own.length, lenience)) {
      return false;
    }
    double[] estimates = Sums.dots(own, data.reward);
    // No row is taken for quieter than this, or a piece with one row would seem certain.
    double least = JITTER * JITTER * model.unexplained() / data.count();
    for (float[] column : own) {
      for (int i = 0; i < column.length; i++) {
        column[i] *= (float) Math.sqrt(least + (double) residual[i] * residual[i]);
      }
    }
    return Evidence.ratio(Sums.gain(Sums.products(own), estimates), data.count(), model.spareRows())
        >= evidence.needed(term, own.length, LENIENCE);
  }

  /** The whitened sum of the pool's columns, each times its weight. */
  private float[] mix(double[] weights) {
    double[] sum = new double[data.rows.count()];
    for (Term term : model.pool.terms) {
      double[] part = model.part(term, weights);
      if (Arrays.stream(part).anyMatch(weight -> weight != 0)) {
        data.rows.add(term, part, sum);
      }
    }
    return data.of(sum);
  }

  private static float[] minus(float[] values, float[] others) {
    float[] sum = new float[values.length];
    for (int i = 0; i < sum.length; i++) {
      sum[i] = values[i] - others[i];
    }
    return sum;
  }

  /** Gaussian values in the same order of size. */
  private static float[] normalScores(float[] values) {
    int count = values.length;
    double jitter = JITTER * Math.sqrt(Sums.dot(values, values) / count);
    double[] apart = new double[count];
    Arrays.setAll(apart, i -> values[i] + jitter * Rng.unit(Rng.hash(0, i)));
    double[] sorted = apart.clone();
    Arrays.sort(sorted);
    float[] scores = new float[count];
    for (int i = 0; i < count; i++) {
      scores[i] = (float) Erf.erfInv((2.0 * Arrays.binarySearch(sorted, apart[i]) + 1) / count - 1);
    }
    return scores;
  }
}
