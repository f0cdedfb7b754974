package roverlab.learn.sga;

import java.util.Arrays;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Shape;

/**
 * The same paper's event-driven form of {@link Sga}: it decides again only when something happens.
 */
public final class SmdpSga implements Learner, ActionLength {
  /** Rewards are discounted at the rate β a second. An action lasts between the two lengths. */
  public record Parameters(
      double alpha,
      double beta,
      double baseline,
      double minSeconds,
      double maxSeconds,
      RunningCost runningCost) {}

  private final Parameters settings;
  private final Rng rng;
  private final GradientPolicy policy;
  private final Readings chosenOn;

  public SmdpSga(Shape shape, Parameters settings, Rng rng) {
    this.settings = settings;
    this.rng = rng;
    this.chosenOn = shape.newReadings();
    this.policy = GradientPolicy.of(shape);
  }

  @Override
  public int choose(Readings now, Outcome last) {
    chosenOn.copyFrom(now);
    return policy.sample(now, rng);
  }

  @Override
  public ActionLength actionLength() {
    return this;
  }

  @Override
  public double remaining(double elapsed, Readings now, boolean contact) {
    boolean event = contact || !Arrays.equals(now.levels, chosenOn.levels);
    return (event ? settings.minSeconds() : settings.maxSeconds()) - elapsed;
  }

  @Override
  public boolean watchesSensors() {
    return true;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    double beta = settings.beta();
    double lost = -StrictMath.expm1(-beta * outcome.seconds);
    double discountedSeconds = beta == 0 ? outcome.seconds : lost / beta;
    double reward = outcome.reward - settings.baseline() + outcome.rewardRate * discountedSeconds;
    policy.credit(before, action);
    policy.climb(settings.alpha() * reward, outcome.ending == Outcome.Ending.NONE ? 1 - lost : 0);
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

  @Override
  public RunningCost runningCost() {
    return settings.runningCost();
  }
}
