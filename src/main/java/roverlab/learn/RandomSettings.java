package roverlab.learn;

import roverlab.core.Hold;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The settings of {@link RandomActions}. */
@Kind(
    type = "random",
    title = "Random actions",
    about =
        "Picks every action by chance and learns nothing. Any learner should do better than this.")
public record RandomSettings(
    @Setting(
            label = "Step length",
            help = "How long each action is held.",
            initial = "0.5",
            min = Avoidance.SHORTEST_SECONDS,
            max = Avoidance.LONGEST_SECONDS,
            unit = "s")
        double stepSeconds)
    implements LearnerSettings {

  @Override
  public boolean suits(Shape shape) {
    return true;
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new RandomActions(shape.actions().size(), new Hold.Fixed(stepSeconds), rng);
  }
}
