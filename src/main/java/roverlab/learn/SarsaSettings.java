package roverlab.learn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.sarsa.Sarsa;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The settings of {@link Sarsa}. */
@Kind(
    type = "sarsa",
    title = "Sarsa(λ) with tile coding",
    about =
        "The textbook learner for readings that vary smoothly. It covers them with overlapping grids of tiles, so that what it learns at one reading carries over to those nearby, and passes each surprise back along its latest steps.",
    rule = "δ = r + γ·Q(s′,a′) − Q(s,a);  w ← w + α/n·δ·z;  z ← γ·λ·z")
public record SarsaSettings(
    @Setting(
            label = "Learning rate α",
            help = "The share of the error that one update corrects.",
            initial = "0.3",
            min = 0,
            max = 1)
        double alpha,
    @Setting(
            label = "Discount γ",
            help =
                "What the next step's value counts for. Left empty it is 0.9, or 0 where looking ahead would teach it not to finish.",
            min = 0,
            max = 1)
        @Nullable Double gamma,
    @Setting(
            label = "Trace decay λ",
            help = "How much of each error passes back to the step before.",
            initial = "0.7",
            min = 0,
            max = 1)
        double lambda,
    @CommonSettings.Epsilon double epsilon,
    @CommonSettings.StepSeconds double stepSeconds,
    @CommonSettings.InitialValue double initialValue,
    @CommonSettings.EpsilonHalfLife @Nullable Double epsilonHalfLife,
    @Setting(
            label = "Sensors tiled together",
            help =
                "Each single sensor, every pair, or all at once. Left empty it is pairs, or single for more than 8 sensors.",
            advanced = true)
        Sarsa.@Nullable Grouping grouping,
    @Setting(
            label = "Tilings",
            help = "How many shifted grids cover each group of sensors.",
            initial = "8",
            min = 1,
            max = 64,
            advanced = true)
        int tilings,
    @Setting(
            label = "Tiles",
            help = "How many tiles span a sensor's range. Leave empty for its number of levels.",
            min = 1,
            max = Sensor.MOST_LEVELS,
            advanced = true)
        @Nullable Integer tiles)
    implements DiscountedSettings {
  private static final int MOST_SENSORS_PAIRED_BY_DEFAULT = 8;

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new Sarsa(
        shape,
        new Sarsa.Parameters(
            alpha, gamma(shape), lambda, initialValue, grouping(shape), tilings, tiles),
        new EpsilonGreedy(exploring ? epsilon : 0, epsilonHalfLife),
        new ActionLength.Fixed(stepSeconds),
        rng);
  }

  @Override
  public LearnerSettings resolved(Shape shape) {
    long grids = (long) tilings * grouping(shape).of(shape.sensors().size()).size();
    if (grids > Sarsa.MOST_GRIDS) {
      throw Refusal.badField(
          "learner.tilings",
          Text.of(
              "would make {0} grids of these sensors, and there may be {1}: use fewer tilings, or another grouping",
              grids, Sarsa.MOST_GRIDS));
    }
    return new SarsaSettings(
        alpha,
        gamma(shape),
        lambda,
        epsilon,
        shape.stepSeconds(stepSeconds),
        initialValue,
        epsilonHalfLife,
        grouping(shape),
        tilings,
        tiles);
  }

  private Sarsa.Grouping grouping(Shape shape) {
    boolean few = shape.sensors().size() <= MOST_SENSORS_PAIRED_BY_DEFAULT;
    return Objects.requireNonNullElse(grouping, few ? Sarsa.Grouping.PAIRS : Sarsa.Grouping.SINGLE);
  }

  @Override
  public double gamma(Shape shape) {
    return Discounts.orDefault(gamma, 0.9, shape);
  }
}
