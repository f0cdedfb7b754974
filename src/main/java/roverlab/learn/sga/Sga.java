package roverlab.learn.sga;

import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;

/**
 * Stochastic gradient ascent in fixed steps, as in Doi, Ono, Ono, Kimura and Kobayashi, "Discussion
 * on Applying Reinforcement Learning to A Real Environment".
 */
public final class Sga implements Learner {
  private final double alpha;
  private final double gamma;
  private final double baseline;
  private final Rng rng;
  private final ActionLength actionLength;
  private final GradientPolicy policy;

  public Sga(
      Shape shape,
      double alpha,
      double gamma,
      double baseline,
      ActionLength actionLength,
      Rng rng) {
    this.alpha = alpha;
    this.gamma = gamma;
    this.baseline = baseline;
    this.rng = rng;
    this.policy = GradientPolicy.of(shape);
    this.actionLength = actionLength;
  }

  @Override
  public int choose(Readings now, Outcome last) {
    return policy.sample(now, rng);
  }

  @Override
  public ActionLength actionLength() {
    return actionLength;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {

    policy.credit(before, action);
    // No credit passes from one episode to the one before.
    double decay = outcome.ending == Outcome.Ending.NONE ? gamma : 0;
    policy.climb(alpha * (1 - gamma) * (outcome.reward - baseline), decay);
  }

  @Override
  public void chances(Readings at, double[] into) {
    policy.chances(at, into);
  }

  @Override
  public Policy policy() {
    return policy.policy();
  }

  @Override
  public void restore(Policy policy) {
    this.policy.restore(policy);
  }
}
