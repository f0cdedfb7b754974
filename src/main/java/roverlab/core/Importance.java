package roverlab.core;

/**
 * How much each sensor matters to the reward. Asking must not change what is computed later: a run
 * that records every step and one that records none have to agree.
 */
public interface Importance {
  /** Names the measure in records and charts: {@code regression} or {@code unit-free}. */
  String measure();

  void observe(Readings before, Outcome outcome);

  /** NaN while undefined. */
  double of(int sensor);

  /** How many states the learner tells apart on this sensor. */
  int states(int sensor);
}
