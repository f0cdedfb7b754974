package roverlab.bench.compare;

import java.util.Collections;
import java.util.List;
import roverlab.store.RunSummary;
import roverlab.study.statistics.Interval;

/**
 * What the first paper's claims are about, over a run's last 10 minutes.
 *
 * @param reward the learner's own, a minute; {@code peak} is its best minute and {@code swing} its
 *     standard deviation between minutes
 * @param overall score a minute over the whole run
 */
record WallRun(
    double reward,
    double peak,
    double swing,
    double score,
    double overall,
    boolean spins,
    double metres,
    long contacts) {
  /** Worse than random actions by far: it spends much of its time pushing on a wall. */
  private static final double PUSHING_SCORE = -500;

  static WallRun of(RunSummary run) {
    List<Double> rewards = lastTen(run.rewardCurve());
    return new WallRun(
        interval(rewards).mean(),
        Collections.max(rewards),
        interval(rewards).deviation(),
        interval(lastTen(run.curve())).mean(),
        run.total() / run.curve().size(),
        run.spins(),
        run.forwardMetres(),
        run.contacts());
  }

  boolean pushes() {
    return score < PUSHING_SCORE;
  }

  private static Interval interval(List<Double> values) {
    return Replication.mean(values, value -> value);
  }

  private static List<Double> lastTen(List<Double> curve) {
    return curve.subList(curve.size() - 10, curve.size());
  }
}
