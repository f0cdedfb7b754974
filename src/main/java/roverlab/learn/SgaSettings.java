package roverlab.learn;

import java.util.List;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.sga.Sga;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The settings of {@link Sga}. */
@Kind(
    type = "sga",
    title = "Stochastic gradient ascent",
    about =
        "Keeps a chance for each motor to turn forward, and nudges those chances towards whatever came before good rewards. Acting by chance helps when sensors miss things, but it sometimes settles on spinning in place.",
    rule = "D ← ∇ ln π(a) + γ·D;  W ← W + α·(1 − γ)·(r − b)·D")
public record SgaSettings(
    @Setting(
            label = "Learning rate α",
            help = "How far each reward moves the policy.",
            initial = "0.1",
            min = 0,
            max = 1000)
        double alpha,
    @Setting(
            label = "Discount γ",
            help = "How much of the credit for a reward passes back to each earlier step.",
            initial = "0.95",
            min = 0,
            max = 1)
        double gamma,
    @Setting(
            label = "Baseline b",
            help = "Subtracted from every reward.",
            initial = "0",
            advanced = true)
        double baseline,
    @CommonSettings.StepSeconds double stepSeconds)
    implements LearnerSettings {

  @Override
  public List<Need> needs() {
    return List.of(Need.LISTED_ACTIONS, Need.WHEEL_ACTIONS);
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new Sga(shape, alpha, gamma, baseline, new ActionLength.Fixed(stepSeconds), rng);
  }

  @Override
  public double discount(Shape shape) {
    return Discounts.of(gamma, stepSeconds, shape);
  }

  @Override
  public LearnerSettings resolved(Shape shape) {
    return new SgaSettings(alpha, gamma, baseline, shape.stepSeconds(stepSeconds));
  }
}
