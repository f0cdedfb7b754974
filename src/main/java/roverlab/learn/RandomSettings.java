package roverlab.learn;

import java.util.List;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.baseline.RandomActions;
import roverlab.settings.Kind;

/** The settings of {@link RandomActions}. */
@Kind(
    type = "random",
    title = "Random actions",
    about =
        "Picks every action by chance and learns nothing. Any learner should do better than this.")
public record RandomSettings(@CommonSettings.StepSeconds double stepSeconds)
    implements LearnerSettings {

  @Override
  public List<Need> needs() {
    return List.of();
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new RandomActions(shape, new ActionLength.Fixed(stepSeconds), rng);
  }

  @Override
  public boolean isBaseline() {
    return true;
  }

  @Override
  public LearnerSettings resolved(Shape shape) {
    return new RandomSettings(shape.stepSeconds(stepSeconds));
  }
}
