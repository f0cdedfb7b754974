package roverlab.learn.sga;

import java.util.List;
import java.util.Map;
import roverlab.core.ActionLength;
import roverlab.core.Equation;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;

/**
 * Stochastic gradient ascent in fixed steps, as in Doi, Ono, Ono, Kimura and Kobayashi, "Discussion
 * on Applying Reinforcement Learning to A Real Environment".
 */
public final class Sga extends GradientLearner {
  private final double alpha;
  private final double gamma;
  private final double baseline;
  private final Rng rng;
  private final ActionLength actionLength;

  public Sga(
      Shape shape,
      double alpha,
      double gamma,
      double baseline,
      ActionLength actionLength,
      Rng rng) {
    super(shape);
    this.alpha = alpha;
    this.gamma = gamma;
    this.baseline = baseline;
    this.rng = rng;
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
    climb(outcome);
  }

  private void climb(Outcome outcome) {
    // No credit passes from one episode to the one before.
    double decay = outcome.ending == Outcome.Ending.NONE ? gamma : 0;
    policy.climb(alpha * (1 - gamma) * (outcome.reward - baseline), decay);
  }

  @Override
  public List<Equation> learnAloud(Readings before, int action, Outcome outcome, Readings after) {
    return policy.climbAloud(
        before,
        action,
        () -> climb(outcome),
        "{α} × (1 − {γ}) × ({r} − {b})",
        Map.of("α", alpha, "γ", gamma, "r", outcome.reward, "b", baseline));
  }
}
