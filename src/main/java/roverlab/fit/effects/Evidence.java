package roverlab.fit.effects;

import java.util.HashMap;
import java.util.Map;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;
import roverlab.fit.effects.Sums.Gain;

/**
 * How far a term does better than chance. Each family of terms has a share of the risk of naming a
 * sensor wrongly, divided among its members, so the risk does not grow with the sensors.
 */
final class Evidence {
  private static final double LINES = 0.016;
  private static final double CURVES_OF_ONE_SIZE = 0.0008;
  private static final double DELAYED_LINES = 0.0015;
  private static final double DELAYED_CURVES = 0.0005;
  private static final double PRODUCTS = 0.0015;
  private static final double GAPS = 0.003;

  /** With enough rows anything is significant; a term must also explain this share. */
  private static final double LEAST_SHARE = 1e-4;

  /** Past this many rows there is power to spare, and the risk shrinks to a share of itself. */
  private static final double FEW_ROWS = 80;

  private static final double LEAST_RISK_SHARE = 0.3;

  private record Test(double level, int columns) {}

  private final int sensors;
  private final double riskShare;
  private final Map<Test, Double> critical = new HashMap<>();

  Evidence(int sensors, int rows) {
    this.riskShare = Math.clamp(FEW_ROWS / rows, LEAST_RISK_SHARE, 1);
    this.sensors = Math.max(1, sensors);
  }

  private double level(Term term) {
    double family =
        switch (term.kind()) {
          case PRODUCT -> PRODUCTS / Math.max(1, (sensors - 1) / 2.0);
          case GAP, TREND -> GAPS;
          case CURVE ->
              term.lag() > 0
                  ? (term.pieces() == 1 ? DELAYED_LINES : DELAYED_CURVES) / Candidates.LONGEST_DELAY
                  : term.pieces() == 1 && term.lag() == 0 ? LINES : CURVES_OF_ONE_SIZE;
        };
    return riskShare * family / sensors;
  }

  /** The χ² that a term must reach, at its own significance level times {@code lenience}. */
  double needed(Term term, int columns, double lenience) {
    return critical.computeIfAbsent(
        new Test(lenience * level(term), columns),
        test ->
            new ChiSquaredDistribution(test.columns).inverseCumulativeProbability(1 - test.level));
  }

  /**
   * Bartlett's likelihood ratio, which is χ² for a term that is noise.
   *
   * @param left the sum of squares that is left with the term, on {@code spareRows}
   */
  static double ratio(Gain gain, double left, int spareRows) {
    return (spareRows + gain.columns() / 2.0 - 1) * StrictMath.log1p(gain.squares() / left);
  }

  /** Above 0 if it is more than chance would give. */
  double of(Term term, Gain gain, double left, int spareRows) {
    return gain.columns() == 0
        ? Double.NEGATIVE_INFINITY
        : ratio(gain, left, spareRows) - needed(term, gain.columns(), 1);
  }

  double forAdding(Model model, Term term) {
    Gain gain = model.gain(term);
    int spareRows = model.spareRows() - gain.columns();
    double left = Math.max(model.unexplained() - gain.squares(), Model.EXACT * model.pool.total());
    return isLarge(gain, model) && isEnough(spareRows, model)
        ? of(term, gain, left, spareRows)
        : Double.NEGATIVE_INFINITY;
  }

  double forKeeping(Model model, Term term) {
    Gain loss = model.loss(term);
    double evidence = of(term, loss, model.unexplained(), model.spareRows());
    return isLarge(loss, model) ? evidence : Math.min(evidence, -Double.MIN_NORMAL);
  }

  private static boolean isLarge(Gain gain, Model model) {
    return gain.squares() > LEAST_SHARE * model.pool.total();
  }

  static boolean isEnough(int spareRows, Model model) {
    return spareRows >= Math.max(1, model.pool.data.count() / 4);
  }

  /** Lower is better: each term pays a {@code share} of what it needed to enter. */
  double cost(Model model, int rows, double share) {
    Whitened data = model.pool.data;
    return (rows - 2) * StrictMath.log(model.unexplained() / data.count())
        + Whitened.COST_OF_A_MEAN * data.means()
        + share
            * model.terms.stream()
                .mapToDouble(term -> needed(term, model.pool.width(term), 1))
                .sum();
  }
}
