package roverlab.learn;

import java.util.List;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.auto.AutoAvoider;
import roverlab.settings.Kind;

/** {@link AutoAvoider}, which has no settings. */
@Kind(
    type = "reflex-search",
    title = "Reflex search",
    about =
        "What Auto uses to avoid walls. It finds out which action drives for free, then tries 36 built-in ways of getting clear and keeps the cheapest.",
    rule = "Follow the reflex with the least cost per second so far")
public record ReflexSearchSettings() implements LearnerSettings {
  @Override
  public List<Need> needs() {
    return List.of(Need.TWO_BEAMS);
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return new AutoAvoider(rng, exploring);
  }
}
