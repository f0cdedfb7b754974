package roverlab.learn.baseline;

import java.util.Arrays;
import roverlab.core.ActionLength;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Wheels;

/** Picks each action with equal chance, and likewise the speeds of a continuous one. */
public final class RandomActions implements FixedPolicy {
  private final Shape shape;
  private final ActionLength actionLength;
  private final Rng rng;
  private Wheels wheels = Wheels.STOP;

  public RandomActions(Shape shape, ActionLength actionLength, Rng rng) {
    this.shape = shape;
    this.actionLength = actionLength;
    this.rng = rng;
  }

  @Override
  public int choose(Readings now, Outcome last) {
    if (shape.continuous()) {
      wheels = new Wheels(2 * rng.nextDouble() - 1, 2 * rng.nextDouble() - 1);
    }
    return rng.nextInt(shape.actions().size());
  }

  @Override
  public Wheels wheels() {
    return wheels;
  }

  @Override
  public ActionLength actionLength() {
    return actionLength;
  }

  @Override
  public void chances(Readings at, double[] into) {
    Arrays.fill(into, 1.0 / into.length);
  }
}
