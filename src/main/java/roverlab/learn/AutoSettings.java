package roverlab.learn;

import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.settings.Kind;

/** The learner that needs no tuning, in its form for each task. */
@Kind(
    type = "auto",
    title = "Auto",
    about =
        "Needs no tuning, and learns in far less robot time than the papers' learners. Avoiding walls, it finds out which action drives for free, then tries ways of getting clear and keeps the cheapest. Reaching a wall, it finds out which sensors matter and ignores the rest.")
public record AutoSettings() implements LearnerSettings {
  @Override
  public boolean suits(Shape shape) {
    return Avoidance.is(shape);
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new AutoAvoider(rng, exploring);
  }
}
