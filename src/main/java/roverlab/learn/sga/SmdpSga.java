package roverlab.learn.sga;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import roverlab.core.ActionLength;
import roverlab.core.Equation;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Shape;

/**
 * The same paper's event-driven form of {@link Sga}: it decides again only when something happens.
 */
public final class SmdpSga extends GradientLearner implements ActionLength {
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
  private final Readings chosenOn;

  public SmdpSga(Shape shape, Parameters settings, Rng rng) {
    super(shape);
    this.settings = settings;
    this.rng = rng;
    this.chosenOn = shape.newReadings();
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
    policy.credit(before, action);
    climb(outcome, lost(outcome));
  }

  private void climb(Outcome outcome, double lost) {
    double reward =
        outcome.reward
            - settings.baseline()
            + outcome.rewardRate * discountedSeconds(outcome, lost);
    policy.climb(settings.alpha() * reward, outcome.ending == Outcome.Ending.NONE ? 1 - lost : 0);
  }

  /** The share of a reward's worth that goes while the action lasts. */
  private double lost(Outcome outcome) {
    return -StrictMath.expm1(-settings.beta() * outcome.seconds);
  }

  private double discountedSeconds(Outcome outcome, double lost) {
    return settings.beta() == 0 ? outcome.seconds : lost / settings.beta();
  }

  @Override
  public List<Equation> learnAloud(Readings before, int action, Outcome outcome, Readings after) {
    double lost = lost(outcome);
    return policy.climbAloud(
        before,
        action,
        () -> climb(outcome, lost),
        "{α} × ({r} − {b} + {c} × {T})",
        Map.of(
            "α", settings.alpha(),
            "r", outcome.reward,
            "b", settings.baseline(),
            "c", outcome.rewardRate,
            "T", discountedSeconds(outcome, lost)));
  }

  @Override
  public RunningCost runningCost() {
    return settings.runningCost();
  }
}
