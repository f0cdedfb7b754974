package roverlab.study.statistics;

import java.util.Map;

/**
 * An arm's total minus the baseline's.
 *
 * @param paired run against run on the seeds that both have, which takes out the luck of the world;
 *     otherwise the interval is Welch's
 */
public record Difference(Interval total, boolean paired) {
  static Difference of(Totals arm, Interval baseline, Map<Long, Double> baselineBySeed) {
    Map<Long, Double> bySeed = arm.bySeed();
    Sample pairs = new Sample();
    bySeed.forEach(
        (seed, total) -> pairs.add(total - baselineBySeed.getOrDefault(seed, Double.NaN)));
    Interval paired = pairs.interval();
    // Pairing leaves out the runs without a partner, so it needs most of the smaller arm.
    return 2 * paired.count() > Math.min(bySeed.size(), baselineBySeed.size())
        ? new Difference(paired, true)
        : new Difference(welch(arm.total.interval(), baseline), false);
  }

  private static Interval welch(Interval a, Interval b) {
    double mean = a.mean() - b.mean();
    int count = Math.min(a.count(), b.count());
    if (count < 2) {
      return new Interval(mean, Double.NaN, Double.NaN, Double.NaN, count);
    }
    double errorA = a.deviation() * a.deviation() / a.count();
    double errorB = b.deviation() * b.deviation() / b.count();
    double both = errorA + errorB;
    double freedom =
        both * both / (errorA * errorA / (a.count() - 1) + errorB * errorB / (b.count() - 1));
    double halfWidth = Sample.t975(Math.max(1, (int) (freedom + 1e-9))) * Math.sqrt(both);
    return new Interval(mean, mean - halfWidth, mean + halfWidth, Double.NaN, count);
  }
}
