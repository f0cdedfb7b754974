package roverlab.learn;

import roverlab.core.Hold;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;

/**
 * Stochastic gradient ascent in fixed steps, as in Doi, Ono, Ono, Kimura and Kobayashi, "Discussion
 * on Applying Reinforcement Learning to A Real Environment".
 */
final class Sga implements Learner {
  private final SgaSettings settings;
  private final Rng rng;
  private final Hold hold;
  private final MotorPolicy motors = new MotorPolicy();

  Sga(SgaSettings settings, Rng rng) {
    this.settings = settings;
    this.rng = rng;
    this.hold = new Hold.Fixed(settings.stepSeconds());
  }

  @Override
  public int choose(Readings now, Outcome last) {
    return motors.sample(now, rng);
  }

  @Override
  public Hold hold() {
    return hold;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    double gamma = settings.gamma();
    motors.credit(before, action);
    motors.climb(settings.alpha() * (1 - gamma) * (outcome.reward - settings.baseline()), gamma);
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
