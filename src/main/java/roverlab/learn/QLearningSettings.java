package roverlab.learn;

import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.qlearning.QLearner;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The settings of {@link QLearner}, with the first paper's values. */
@Kind(
    type = "q-learning",
    title = "Q-learning",
    about =
        "Keeps a table of how good each action is at each reading, takes the best, and now and then tries another. It assumes that the sensors tell the whole story, so its score swings when they do not.",
    rule = "Q(s,a) ← Q(s,a) + α·(r + γ·max Q(s′,·) − Q(s,a))")
public record QLearningSettings(
    @Setting(
            label = "Learning rate α",
            help = "How far each step moves a value towards what it just saw.",
            initial = "0.1",
            min = 0,
            max = 1)
        double alpha,
    @Setting(
            label = "Discount γ",
            help = "What the next step's value counts for, against this step's reward.",
            initial = "0.95",
            min = 0,
            max = 1)
        double gamma,
    @Setting(
            label = "Exploration ε",
            help = "The share of actions that are picked at random.",
            initial = "0.1",
            min = 0,
            max = 1)
        double epsilon,
    @Setting(
            label = "Step length",
            help = "How long each action is held.",
            initial = "0.5",
            min = LearnerSettings.SHORTEST_SECONDS,
            max = LearnerSettings.LONGEST_SECONDS,
            unit = "s")
        double stepSeconds)
    implements LearnerSettings {

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new QLearner(
        shape, rng, alpha, gamma, exploring ? epsilon : 0, new ActionLength.Fixed(stepSeconds));
  }

  @Override
  public @Nullable Text caution(Shape shape) {
    return QLearner.caution(shape, gamma);
  }

  @Override
  public double discount(Shape shape) {
    return LearnerSettings.discountOf(gamma, stepSeconds, shape);
  }
}
