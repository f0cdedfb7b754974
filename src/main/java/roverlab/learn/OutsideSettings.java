package roverlab.learn;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.outside.OutsideLearner;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/**
 * The settings of an {@link OutsideLearner}. Runs that agree in them make one arm of a comparison.
 */
@Kind(
    type = OutsideSettings.TYPE,
    title = "Outside learner",
    about =
        "A script on another computer chooses each action, through the Python package or its socket.",
    offered = false)
public record OutsideSettings(
    @OutsideSettings.Name @Nullable String name,
    @CommonSettings.StepSeconds double stepSeconds,
    @OutsideSettings.Patience @Nullable Double patienceSeconds)
    implements LearnerSettings {
  public static final String TYPE = "outside";

  @Retention(RUNTIME)
  @Setting(label = "Name", help = "What the script calls its learner.", max = 100)
  public @interface Name {}

  @Retention(RUNTIME)
  @Setting(
      label = "Patience",
      help = "On the robot, the run ends once the script has been silent for this long.",
      min = 1,
      max = 60,
      unit = "s")
  public @interface Patience {}

  @Override
  public List<Need> needs() {
    return List.of();
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new OutsideLearner(new ActionLength.Fixed(stepSeconds));
  }

  @Override
  public LearnerSettings resolved(Shape shape) {
    return new OutsideSettings(name, shape.stepSeconds(stepSeconds), patienceSeconds);
  }
}
