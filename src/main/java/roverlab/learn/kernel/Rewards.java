package roverlab.learn.kernel;

/** What the rewards have been like. Every scale comes from here, so their units do not matter. */
final class Rewards {
  private static final int RECENT_STEPS = 60;

  /** Until so many steps, the deviation is too rough for its peak to be kept. */
  private static final int SETTLING_STEPS = 30;

  private static final double LEAST_SHORTFALL = 0.22;

  /** The greatest shortfall is the first of these, and the second more until rewards are good. */
  private static final double MOST_SHORTFALL = 0.38;

  private static final double MORE_SHORTFALL = 1.0;
  private static final double GOODS_TO_HALVE = 17;

  long count;
  double least;
  double most;
  double last;
  private double mean;

  /** The greatest standard deviation so far: it must not fade while the learner is in a rut. */
  double spread;

  /** Good rewards since the last that beat all others by far. */
  private long goods;

  private double recent;
  private double squares;
  private double squaresBelow;

  void add(double reward) {
    double record = most;
    count++;
    last = reward;
    least = count == 1 ? reward : Math.min(least, reward);
    most = count == 1 ? reward : Math.max(most, reward);
    double surprise = reward - mean;
    mean += surprise / count;
    squaresBelow += count > 1 && surprise < 0 ? surprise * surprise : 0;
    squares += surprise * (reward - mean);
    recent += (reward - recent) / Math.min(count, RECENT_STEPS);
    spread = Math.max(count < SETTLING_STEPS ? 0 : spread, Math.sqrt(squares / count));
    goods = reward > record + spread / 2 ? 0 : goods + (isGood(reward) ? 1 : 0);
  }

  boolean allEqual() {
    return spread == 0;
  }

  /** How far recent rewards are below the best one seen, in spreads and within limits. */
  double shortfall() {
    // Where reward comes only at a goal it always falls short, so the limit sinks with success.
    double limit = MOST_SHORTFALL + MORE_SHORTFALL / (1 + goods / GOODS_TO_HALVE);
    return allEqual() ? 0 : Math.clamp((most - recent) / spread, LEAST_SHORTFALL, limit);
  }

  /** How far a reward is below the recent ones, in spreads. */
  double lack(double reward) {
    return allEqual() ? 0 : (recent - reward) / spread;
  }

  boolean isGood(double reward) {
    return !allEqual() && reward > Math.min((mean + most) / 2, most - spread / 2);
  }

  /** Judged by the deviation below the mean alone, so that a rich goal does not hide a bump. */
  boolean isBad(double reward) {
    return count > 0 && reward < mean - 2.5 * Math.sqrt(squaresBelow / count);
  }
}
