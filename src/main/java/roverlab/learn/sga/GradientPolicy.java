package roverlab.learn.sga;

import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.beams.TwoBeams;

/** A policy with weights W that gradient ascent can climb, and its eligibility trace D. */
interface GradientPolicy {
  /** Keeps the weights finite under any baseline, far beyond where a chance reaches 0 or 1. */
  double LARGEST_STEP = 1e100;

  /** The paper's own policy on the paper's robot, and on any other its nearest kin. */
  static GradientPolicy of(Shape shape) {
    return TwoBeams.hasItsSensorsAndActions(shape) ? new MotorPolicy() : new SoftmaxPolicy(shape);
  }

  int sample(Readings now, Rng rng);

  void chances(Readings at, double[] into);

  /** D += ∇ ln π(action). */
  void credit(Readings before, int action);

  /** W += step·D, and then D *= decay. */
  void climb(double step, double decay);

  Policy policy();

  void restore(Policy policy);
}
