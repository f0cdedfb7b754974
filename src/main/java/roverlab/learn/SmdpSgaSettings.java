package roverlab.learn;

import java.util.List;
import roverlab.core.Learner;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.sga.SmdpSga;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The settings of {@link SmdpSga}. */
@Kind(
    type = "smdp-sga",
    title = "Event-driven gradient ascent (SMDP)",
    about =
        "Stochastic gradient ascent that holds each action until a beam changes, the robot touches something or time is up. It makes fewer decisions, each of which matters more, and discounts by the time that really passed.",
    rule = "D ← D + ∇ ln π(a);  W ← W + α·(r − b + ρ·(1 − exp(−βτ))/β)·D;  D ← exp(−βτ)·D")
public record SmdpSgaSettings(
    @Setting(
            label = "Learning rate α",
            help = "How far each reward moves the policy.",
            initial = "0.07",
            min = 0,
            max = 1000)
        double alpha,
    @Setting(
            label = "Discount rate β",
            help = "How fast credit fades with time. 0.103 matches γ = 0.95 at steps of 0.5 s.",
            initial = "0.8",
            min = 0,
            max = 1000,
            unit = "1/s")
        double beta,
    @Setting(
            label = "Motor cost",
            help =
                "How reversed motors are charged: as the authors ran it (printed), as they say it should be (strict), or per second.",
            initial = "printed")
        MotorCost motorCost,
    @Setting(
            label = "Baseline b",
            help = "Subtracted from every reward.",
            initial = "0",
            advanced = true)
        double baseline,
    @Setting(
            label = "Shortest action",
            help = "Nothing ends an action sooner, not even contact.",
            initial = "0.5",
            min = LearnerSettings.SHORTEST_SECONDS,
            max = LearnerSettings.LONGEST_SECONDS,
            unit = "s",
            advanced = true)
        double minSeconds,
    @Setting(
            label = "Longest action",
            help = "An action ends after this long if nothing has happened.",
            initial = "3",
            min = LearnerSettings.SHORTEST_SECONDS,
            max = LearnerSettings.LONGEST_SECONDS,
            unit = "s",
            advanced = true)
        double maxSeconds)
    implements LearnerSettings {

  /** The forms of {@link roverlab.core.RunningCost} that allow for an action's length. */
  public enum MotorCost {
    PRINTED,
    STRICT,
    PER_SECOND
  }

  public SmdpSgaSettings {
    if (minSeconds > maxSeconds) {
      throw Refusal.badField(
          "minSeconds",
          Text.of("must be at most maxSeconds, {0}, not {1}", maxSeconds, minSeconds));
    }
  }

  @Override
  public List<Need> needs() {
    return List.of(Need.LISTED_ACTIONS, Need.WHEEL_ACTIONS);
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    RunningCost cost =
        switch (motorCost) {
          case PRINTED -> RunningCost.OVER_DURATION;
          case STRICT -> RunningCost.AS_RATE;
          case PER_SECOND -> RunningCost.PER_SECOND;
        };
    return new SmdpSga(
        shape, new SmdpSga.Parameters(alpha, beta, baseline, minSeconds, maxSeconds, cost), rng);
  }

  @Override
  public double discount(Shape shape) {
    return StrictMath.exp(-beta);
  }
}
