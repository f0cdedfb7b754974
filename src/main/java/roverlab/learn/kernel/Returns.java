package roverlab.learn.kernel;

/** Keeps the visits' targets up to date: Watkins's λ-returns, in a rolling backward sweep. */
final class Returns {
  private static final double GAMMA = 0.9375;
  private static final double LAMBDA = 0.77;

  /**
   * A situation's value is this share of the way from its best action's to the mean of all. So it
   * prefers places where a wrong action does little harm, such as the middle of a line.
   */
  private static final double CAUTION = 0.11;

  /**
   * Advantage learning: a worse action's target is lowered by this share of its gap to the best, so
   * that errors of the fit less often change their order.
   */
  private static final double GAP_GROWTH = 0.2;

  /** Each step refreshes the newest few visits, and so many more in turn. */
  private static final int NEWEST = 6;

  private static final int SWEPT = 96;

  private final boolean goalIsTheAim;
  private final Rewards rewards;
  private final double[] values;
  private int cursor;
  private double startValue = Double.NaN;
  private double squaredError;

  Returns(int actions, boolean goalIsTheAim, Rewards rewards) {
    this.goalIsTheAim = goalIsTheAim;
    this.rewards = rewards;
    values = new double[actions];
  }

  /** What a reward is worth if it comes at every step. */
  static double forever(double reward) {
    return reward / (1 - GAMMA);
  }

  /** How far targets usually are from the fit. */
  double error() {
    return Math.sqrt(squaredError);
  }

  void refresh(Regression fit) {
    backUp(fit, fit.lastRow(), NEWEST);
    if (cursor <= 0 || cursor > fit.lastRow()) {
      cursor = fit.lastRow();
    }
    double error = backUp(fit, cursor, SWEPT);
    squaredError +=
        (error - squaredError) * Math.min(1, 0.5 * SWEPT / Math.min(1000, fit.visits.size()));
    cursor -= SWEPT;
  }

  /** Refreshes so many rows before {@code from}, and returns their mean squared error. */
  private double backUp(Regression fit, int from, int rows) {
    double following = 0;
    double squares = 0;
    for (int row = from; row >= Math.max(0, from - rows); row--) {
      Visit visit = fit.visits.get(row);
      fit.values(fit.features(row), values);
      int best = Vectors.best(values);
      double value = values[best] + CAUTION * (Vectors.mean(values) - values[best]);
      if (visit.beginsEpisode) {
        startValue = Double.isNaN(startValue) ? value : startValue + 0.1 * (value - startValue);
      }
      if (row < from && fit.isFitted(row)) {
        boolean ended = fit.visits.get(row + 1).beginsEpisode;
        double target = visit.reward + GAMMA * (ended ? afterEpisode(visit) : following);
        target = Math.clamp(target, forever(rewards.least), forever(rewards.most));
        fit.setTarget(row, target - GAP_GROWTH * (values[best] - values[visit.action]));
        double error = target - values[visit.action];
        squares += error * error;
        value += visit.action == best ? LAMBDA * error : 0;
      }
      following = value;
    }
    return squares / Math.max(1, Math.min(from, rows));
  }

  /** A run's score goes on across episodes, so an end is worth what a fresh start is. */
  private double afterEpisode(Visit last) {
    return goalIsTheAim && last.reachedGoal ? forever(rewards.most) : startValue;
  }
}
