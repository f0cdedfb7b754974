package roverlab.learn.kernel;

/** One remembered step: what the learner saw, what it did, and what came of that. */
final class Visit {
  /** Counts steps, so that a gap in the memory shows. */
  final long n;

  final double[] inputs;
  final boolean beginsEpisode;
  int action;
  double reward;
  boolean reachedGoal;

  /** The latest estimate of the return that followed. */
  double target;

  Visit(long n, double[] inputs, boolean beginsEpisode) {
    this.n = n;
    this.inputs = inputs;
    this.beginsEpisode = beginsEpisode;
  }
}
