package roverlab.learn;

import java.util.Arrays;
import roverlab.core.Hold;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Rng;

/** Picks each action with equal chance. */
record RandomActions(int actions, Hold hold, Rng rng) implements FixedPolicy {
  @Override
  public int choose(Readings now, Outcome last) {
    return rng.nextInt(actions);
  }

  @Override
  public void chances(Readings at, double[] into) {
    Arrays.fill(into, 1.0 / actions);
  }
}
