package roverlab.learn.kernel;

/** What the rewards have been like. Every scale comes from here, so their units do not matter. */
final class Rewards {
  private static final int RECENT_STEPS = 60;

  /** Until so many steps, the deviation is too rough for its peak to be kept. */
  private static final int SETTLING_STEPS = 30;

  private static final double LEAST_SHORTFALL = 0.4;
  private static final double MOST_SHORTFALL = 1.2;

  long count;
  double least;
  double most;
  double mean;

  /** The greatest standard deviation so far: it must not fade while the learner is in a rut. */
  double spread;

  private double recent;
  private double squares;

  void add(double reward) {
    count++;
    least = count == 1 ? reward : Math.min(least, reward);
    most = count == 1 ? reward : Math.max(most, reward);
    double surprise = reward - mean;
    mean += surprise / count;
    squares += surprise * (reward - mean);
    recent += (reward - recent) / Math.min(count, RECENT_STEPS);
    spread = Math.max(count < SETTLING_STEPS ? 0 : spread, Math.sqrt(squares / count));
  }

  boolean allEqual() {
    return spread == 0;
  }

  /** How far recent rewards are below the best one seen, in spreads and within limits. */
  double shortfall() {
    return allEqual() ? 0 : Math.clamp((most - recent) / spread, LEAST_SHORTFALL, MOST_SHORTFALL);
  }

  boolean isGood(double reward) {
    return !allEqual() && reward > Math.min((mean + most) / 2, most - spread / 2);
  }

  boolean isBad(double reward) {
    return reward < mean - 2 * spread;
  }
}
