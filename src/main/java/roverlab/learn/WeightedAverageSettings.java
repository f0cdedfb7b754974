package roverlab.learn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.qlearning.QLearner;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.learn.table.QTable;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The plain learner that T. Kimura compares his method with. */
@Kind(
    type = "weighted-average",
    title = "Weighted average",
    about =
        "The second paper's plain learner. It keeps a running average of the reward for each action in each combination of sensor levels, so every added sensor multiplies what it has to learn.",
    rule = "Q(s,a) += α·(r + γ·max Q(s′,·) − Q(s,a))")
public record WeightedAverageSettings(
    @Setting(
            label = WeightedAverageSettings.ALPHA,
            help = WeightedAverageSettings.ALPHA_HELP,
            initial = "0.5",
            min = 0,
            max = 1)
        double alpha,
    @Setting(
            label = WeightedAverageSettings.GAMMA,
            help = WeightedAverageSettings.GAMMA_HELP,
            min = 0,
            max = 1)
        @Nullable Double gamma,
    @Setting(
            label = WeightedAverageSettings.EPSILON,
            help = WeightedAverageSettings.EPSILON_HELP,
            initial = "0.1",
            min = 0,
            max = 1)
        double epsilon)
    implements DiscountedSettings {
  static final String ALPHA = "Learning rate α";
  static final String ALPHA_HELP = "How far each reward moves the average.";
  static final String GAMMA = "Discount γ";
  static final String GAMMA_HELP =
      "How much later rewards count. Left empty it is 0, or 0.9 when reward comes only at the goal.";
  static final String EPSILON = "Exploration ε";
  static final String EPSILON_HELP = "The chance of a random action.";

  static double gammaFor(@Nullable Double gamma, Shape shape) {
    return Objects.requireNonNullElse(gamma, shape.delayedReward() ? 0.9 : 0);
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new QLearner(
        new QTable(shape, 0),
        alpha,
        gamma(shape),
        new EpsilonGreedy(exploring ? epsilon : 0),
        ActionLength.USUAL,
        rng);
  }

  @Override
  public LearnerSettings resolved(Shape shape) {
    return new WeightedAverageSettings(alpha, gamma(shape), epsilon);
  }

  @Override
  public double gamma(Shape shape) {
    return gammaFor(gamma, shape);
  }
}
