package roverlab.learn.baseline;

import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;

/** A baseline: it acts, but has nothing to learn or to store. */
interface FixedPolicy extends Learner {
  @Override
  default void learn(Readings before, int action, Outcome outcome, Readings after) {}

  @Override
  default Policy policy() {
    return Policy.EMPTY;
  }

  @Override
  default void restore(Policy policy) {}
}
