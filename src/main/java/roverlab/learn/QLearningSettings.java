package roverlab.learn;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.learn.qlearning.QLearner;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.learn.table.OwnLevels;
import roverlab.learn.table.QTable;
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
            help =
                "What the next step's value counts for. Left empty it is 0.95, or 0 where looking ahead would teach it not to finish.",
            min = 0,
            max = 1)
        @Nullable Double gamma,
    @CommonSettings.Epsilon double epsilon,
    @CommonSettings.StepSeconds double stepSeconds,
    @CommonSettings.InitialValue double initialValue,
    @CommonSettings.EpsilonHalfLife @Nullable Double epsilonHalfLife,
    @Setting(
            label = "Levels",
            help =
                "Equal bins for each sensor that has more than two. Leave empty for the task's own.",
            min = 1,
            max = Sensor.MOST_LEVELS,
            advanced = true)
        @Nullable Integer levels)
    implements DiscountedSettings {

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    Function<Shape, Learner> learner =
        seen ->
            new QLearner(
                new QTable(seen, initialValue),
                alpha,
                gamma(shape),
                new EpsilonGreedy(exploring ? epsilon : 0, epsilonHalfLife),
                new ActionLength.Fixed(stepSeconds),
                rng);
    return levels == null ? learner.apply(shape) : new OwnLevels(shape, levels, learner);
  }

  @Override
  public LearnerSettings resolved(Shape shape) {
    return new QLearningSettings(
        alpha,
        gamma(shape),
        epsilon,
        shape.stepSeconds(stepSeconds),
        initialValue,
        epsilonHalfLife,
        levels);
  }

  @Override
  public double gamma(Shape shape) {
    return Discounts.orDefault(gamma, 0.95, shape);
  }
}
