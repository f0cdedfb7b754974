package roverlab.study.statistics;

import java.util.Map;
import java.util.OptionalInt;
import org.hipparchus.distribution.continuous.TDistribution;

/**
 * One arm's totals minus another's, and whether chance explains that.
 *
 * @param error the standard error of the mean difference
 * @param freedom its degrees of freedom; 0 if there are too few runs to show a spread
 */
public record Contrast(Interval total, boolean paired, double error, int freedom) {
  /**
   * The chance of a false claim, shared among all pairs of arms. It is under the 5% that is
   * promised, since real totals are not normal.
   */
  private static final double RISK = 0.04;

  private static final double ERRORS_NEVER_ENOUGH = 2;
  private static final int MOST_REPEATS_FORETOLD = 10_000;

  /** A spread this small beside the difference is only the rounding of sums such as 0.1 + 0.2. */
  private static final double ROUNDING = 1e-9;

  /** The margin, in standard errors, that makes a test succeed four times in five. */
  private static final double MARGIN_FOR_POWER = 0.84;

  /** Each arm is given as its total by seed. */
  public static Contrast of(Map<Long, Double> arm, Map<Long, Double> other) {
    Sample differences = new Sample();
    arm.forEach((seed, total) -> differences.add(total - other.getOrDefault(seed, Double.NaN)));
    Interval pairs = differences.interval();
    // Pairing leaves out the runs without a partner, so it needs most of the smaller arm.
    return 2 * pairs.count() > Math.min(arm.size(), other.size())
        ? new Contrast(pairs, true, pairs.deviation() / Math.sqrt(pairs.count()), pairs.count() - 1)
        : welch(intervalOf(arm), intervalOf(other));
  }

  /** Whether it holds among so many arms, any two of which might have been picked to compare. */
  public boolean isReal(int arms) {
    if (freedom == 0 || Math.abs(total.mean()) <= ERRORS_NEVER_ENOUGH * error) {
      return false;
    }
    double chance =
        hasNoSpread()
            ? chanceOfNoSpread(total.count())
            : 2 * student(freedom).cumulativeProbability(-Math.abs(total.mean()) / error);
    return chance <= riskOfAPair(arms);
  }

  /**
   * The repeats in all that would probably make it real, were the difference and spread to stay as
   * they are; empty if they are beyond counting.
   */
  OptionalInt repeatsToSettle(int arms) {
    double risk = riskOfAPair(arms);
    for (int repeats = total.count() + 1;
        repeats <= MOST_REPEATS_FORETOLD && total.mean() != 0;
        repeats = nextRound(repeats)) {
      double needed =
          MARGIN_FOR_POWER - student(repeats - 1).inverseCumulativeProbability(risk / 2);
      if (hasNoSpread()
          ? chanceOfNoSpread(repeats) <= risk
          : clarity() * Math.sqrt(repeats) >= needed) {
        return OptionalInt.of(repeats);
      }
    }
    return OptionalInt.empty();
  }

  /** The difference in units of one repeat's spread. */
  double clarity() {
    return total.mean() == 0 ? 0 : Math.abs(total.mean()) / (error * Math.sqrt(total.count()));
  }

  Difference among(int arms) {
    return new Difference(total, paired, isReal(arms));
  }

  private boolean hasNoSpread() {
    return error <= ROUNDING * Math.abs(total.mean());
  }

  /** Counts on in steps of a tenth to a fifth or so, through round numbers. */
  private static int nextRound(int repeats) {
    int step = repeats < 10 ? 1 : (int) Math.pow(10, Math.floor(Math.log10(repeats))) / 5;
    return (repeats / step + 1) * step;
  }

  private static double riskOfAPair(int arms) {
    return RISK / Math.max(1, arms * (arms - 1.0) / 2);
  }

  /** At most how often equal arms, whose totals take few values, differ alike in every repeat. */
  private static double chanceOfNoSpread(int repeats) {
    return 2 * Math.pow(0.25, repeats);
  }

  private static TDistribution student(int freedom) {
    return new TDistribution(freedom);
  }

  private static Interval intervalOf(Map<Long, Double> totals) {
    return Interval.of(totals.values().stream().mapToDouble(total -> total).toArray());
  }

  private static Contrast welch(Interval a, Interval b) {
    double mean = a.mean() - b.mean();
    int count = Math.min(a.count(), b.count());
    if (count < 2) {
      Interval alone = new Interval(mean, Double.NaN, Double.NaN, Double.NaN, count);
      return new Contrast(alone, false, Double.NaN, 0);
    }
    double errorA = a.deviation() * a.deviation() / a.count();
    double errorB = b.deviation() * b.deviation() / b.count();
    double both = errorA + errorB;
    double exact =
        both * both / (errorA * errorA / (a.count() - 1) + errorB * errorB / (b.count() - 1));
    int freedom = Math.max(1, (int) (exact + 1e-9));
    double halfWidth = Sample.t975(freedom) * Math.sqrt(both);
    Interval total = new Interval(mean, mean - halfWidth, mean + halfWidth, Double.NaN, count);
    return new Contrast(total, false, Math.sqrt(both), freedom);
  }
}
