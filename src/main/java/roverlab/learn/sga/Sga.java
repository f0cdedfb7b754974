package roverlab.learn.sga;

import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;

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
  private final MotorPolicy motors = new MotorPolicy();

  public Sga(double alpha, double gamma, double baseline, ActionLength actionLength, Rng rng) {
    this.alpha = alpha;
    this.gamma = gamma;
    this.baseline = baseline;
    this.rng = rng;
    this.actionLength = actionLength;
  }

  @Override
  public int choose(Readings now, Outcome last) {
    return motors.sample(now, rng);
  }

  @Override
  public ActionLength actionLength() {
    return actionLength;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {

    motors.credit(before, action);
    motors.climb(alpha * (1 - gamma) * (outcome.reward - baseline), gamma);
  }

  @Override
  public void chances(Readings at, double[] into) {
    motors.chances(at, into);
  }

  @Override
  public Policy policy() {
    return motors.policy();
  }

  @Override
  public void restore(Policy policy) {
    motors.restore(policy);
  }
}
