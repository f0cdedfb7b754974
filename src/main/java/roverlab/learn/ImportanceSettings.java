package roverlab.learn;

import static roverlab.learn.WeightedAverageSettings.ALPHA;
import static roverlab.learn.WeightedAverageSettings.ALPHA_HELP;
import static roverlab.learn.WeightedAverageSettings.EPSILON;
import static roverlab.learn.WeightedAverageSettings.EPSILON_HELP;
import static roverlab.learn.WeightedAverageSettings.GAMMA;
import static roverlab.learn.WeightedAverageSettings.GAMMA_HELP;
import static roverlab.learn.WeightedAverageSettings.gammaFor;

import org.jspecify.annotations.Nullable;
import roverlab.core.Learner;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.importance.ImportanceLearner;
import roverlab.learn.importance.RegressionImportance;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The settings of {@link ImportanceLearner}, and the paper's rule for state counts. */
@Kind(
    type = "importance",
    title = "Sensor importance",
    about =
        "The second paper's method. After every step it fits the reward to the sensors by multiple regression, and tells fewer states apart on a sensor whose coefficient is small. The fit is linear, and depends on each sensor's units.",
    rule = "r ≈ a0 + Σ aᵢ·sensorᵢ;  statesᵢ = ⌊vmin + (vmax − vmin)·(|aᵢ| − mα)/(mβ − mα)⌋")
public record ImportanceSettings(
    @Setting(label = ALPHA, help = ALPHA_HELP, initial = "0.5", min = 0, max = 1) double alpha,
    @Setting(label = GAMMA, help = GAMMA_HELP, min = 0, max = 1) @Nullable Double gamma,
    @Setting(label = EPSILON, help = EPSILON_HELP, initial = "0.1", min = 0, max = 1)
        double epsilon,
    @Setting(
            label = "Fewest states",
            help = "The states of an unimportant sensor; 1 ignores it.",
            initial = "1",
            min = 1)
        int minStates,
    @Setting(
            label = "Most states",
            help = "The states of an important sensor, up to its number of levels.",
            initial = "11",
            min = 1)
        int maxStates,
    @Setting(
            label = "Low importance mα",
            help = "Below this a sensor gets the fewest states.",
            initial = "0.2",
            min = 0)
        double lowImportance,
    @Setting(
            label = "High importance mβ",
            help = "Above this a sensor gets the most states.",
            initial = "0.8",
            min = 0)
        double highImportance)
    implements DiscountedSettings {
  /** Keeps a count that is whole on paper from being rounded down to the one below. */
  private static final double ROUNDING = 1e-9;

  public ImportanceSettings {
    if (minStates > maxStates) {
      throw Refusal.badField(
          "minStates", Text.of("must be at most maxStates, which is {0}", maxStates));
    }
    if (lowImportance > highImportance) {
      throw Refusal.badField(
          "lowImportance", Text.of("must be at most highImportance, which is {0}", highImportance));
    }
  }

  public int states(Sensor sensor, double importance) {
    double states;
    if (Double.isNaN(importance) || importance >= highImportance) {
      states = maxStates;
    } else if (importance <= lowImportance) {
      states = minStates;
    } else {
      double share = (importance - lowImportance) / (highImportance - lowImportance);
      states = minStates + (maxStates - minStates) * share + ROUNDING;
    }
    return Math.min((int) states, sensor.levels());
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    RegressionImportance importance = new RegressionImportance(shape, this::states);
    return new ImportanceLearner(
        shape, importance, alpha, gamma(shape), new EpsilonGreedy(exploring ? epsilon : 0), rng);
  }

  @Override
  public LearnerSettings resolved(Shape shape) {
    return new ImportanceSettings(
        alpha, gamma(shape), epsilon, minStates, maxStates, lowImportance, highImportance);
  }

  @Override
  public double gamma(Shape shape) {
    return gammaFor(gamma, shape);
  }
}
