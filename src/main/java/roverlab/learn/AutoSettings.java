package roverlab.learn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.auto.AutoAvoider;
import roverlab.learn.auto.Merging;
import roverlab.learn.auto.ModelBasedAuto;
import roverlab.learn.beams.TwoBeams;
import roverlab.settings.Kind;
import roverlab.settings.Setting;
import roverlab.settings.Settings;

/** The learner that needs no tuning, in its form for each task. */
@Kind(
    type = "auto",
    title = "Auto",
    about =
        "Needs no tuning, and learns in far less robot time than the papers' learners. Avoiding walls, it finds out which action drives for free, then tries ways of getting clear and keeps the cheapest. Reaching a wall, it finds out which sensors matter and ignores the rest.",
    rule =
        "Avoiding walls: follow the reflex with the least cost per second so far;  Reaching a wall: Q(s,a) = mean r + γ·max Q(s′,·), over the sensors that matter")
public record AutoSettings(
    @Setting(
            label = "Sensors kept",
            help =
                "Only on reach-the-wall, for comparison: merge by importance as usual, merge none, or be blind to all.",
            advanced = true)
        @Nullable Merging merging)
    implements LearnerSettings {

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    if (TwoBeams.fits(shape)) {
      return new AutoAvoider(rng, exploring);
    } else if (shape.objective() == Shape.Objective.ACTIONS) {
      return new ModelBasedAuto(
          shape, rng, exploring, Objects.requireNonNullElse(merging, Merging.IMPORTANCE));
    }
    return Settings.defaults(SarsaSettings.class).create(shape, rng, exploring);
  }
}
