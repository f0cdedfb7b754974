package roverlab.learn.kernel;

import java.util.Arrays;
import java.util.List;
import roverlab.core.Rng;

/**
 * Finds out which inputs matter, by giving a remembered visit another's value of one input. The
 * change in Q sets that input's weight in the next kernel. The value lost by acting on the false
 * input is the sensor's importance.
 */
final class Relevance {
  /** The mean squared distance between two visits. */
  private static final double WIDTH = 0.9;

  /** A change in which action is better counts so many times a change in all alike. */
  private static final double ADVANTAGE_WEIGHT = 2;

  /** The weights of the other inputs before anything is known, beside a reading's 1. */
  private static final double TRACE_PRIOR = 0.5;

  private static final double ACTION_PRIOR = 0.05;
  private static final double SETBACK_PRIOR = 0.25;

  /** The prior weighs as much as this many visits, and never less than this share. */
  private static final double PRIOR_VISITS = 50;

  private static final double LEAST_PRIOR = 0.12;

  // Running means by input: the squared change in Q, that in the input, and the value lost.
  final double[] effects;
  final double[] gaps;
  final double[] losses;

  private final Inputs inputs;
  private final Rng rng;
  private final double[] values;
  private final double[] changed;
  private final double[] features = new double[Regression.MOST_CENTRES];
  private final Kernel.Sums real = new Kernel.Sums(Regression.MOST_CENTRES);
  private final Kernel.Sums swapped = new Kernel.Sums(Regression.MOST_CENTRES);

  Relevance(Inputs inputs, int actions, Rng rng) {
    this.inputs = inputs;
    this.rng = rng;
    effects = new double[inputs.count()];
    gaps = new double[inputs.count()];
    losses = new double[inputs.count()];
    values = new double[actions];
    changed = new double[actions];
  }

  Kernel firstKernel() {
    double[] weights = new double[inputs.count()];
    Arrays.fill(weights, 0, inputs.sensors(), 4.0 / inputs.sensors());
    return new Kernel(weights);
  }

  void probe(Regression fit) {
    int count = fit.visits.size();
    int row = rng.nextInt(count);
    double[] own = fit.visits.get(row).inputs;
    double[] other = fit.visits.get(rng.nextInt(count)).inputs;
    fit.kernel.compare(own, fit.centreInputs, fit.centres, real);
    fit.values(fit.features(row), values);
    double best = values[Vectors.best(values)];
    double rate = 1 / (10 + 0.1 * count);
    for (int input = 0; input < own.length; input++) {
      double weight = fit.kernel.weights[input];
      if (weight == 0) {
        effects[input] = 0;
        losses[input] = 0;
        continue;
      }
      swapped.copyFrom(real, fit.centres);
      fit.kernel.add(-weight, own[input], fit.centreInputs[input], fit.centres, swapped);
      fit.kernel.add(weight, other[input], fit.centreInputs[input], fit.centres, swapped);
      swapped.likenesses(features, fit.centres);
      fit.values(features, changed);
      double gap = Inputs.gap(own[input], other[input]);
      effects[input] += rate * ((gap == 0 ? 0 : effect()) - effects[input]);
      gaps[input] += rate * (gap - gaps[input]);
      losses[input] += rate * (best - values[Vectors.best(changed)] - losses[input]);
    }
  }

  private double effect() {
    double mean = 0;
    for (int action = 0; action < values.length; action++) {
      mean += (changed[action] - values[action]) / values.length;
    }
    double variance = 0;
    for (int action = 0; action < values.length; action++) {
      double own = changed[action] - values[action] - mean;
      variance += own * own / values.length;
    }
    return mean * mean + ADVANTAGE_WEIGHT * variance;
  }

  /** Weighs each input by Q's mean squared slope along it, as a recursive feature machine does. */
  Kernel kernel(List<Visit> visits) {
    double steepest = Double.MIN_NORMAL;
    for (int input = 0; input < effects.length; input++) {
      steepest = Math.max(steepest, slope(input));
    }
    double trust = visits.size() / (visits.size() + PRIOR_VISITS);
    double[] weights = new double[effects.length];
    double distance = 1e-9;
    for (int input = 0; input < weights.length; input++) {
      double signal =
          input < inputs.lastAction()
              ? WhiteNoise.signal(visits, inputs.sensorOf(input), values.length)
              : 1;
      weights[input] =
          signal * ((1 - trust + LEAST_PRIOR) * prior(input) + trust * slope(input) / steepest);
      distance += weights[input] * meanGap(visits, input);
    }
    for (int input = 0; input < weights.length; input++) {
      weights[input] *= WIDTH / distance;
    }
    return new Kernel(weights);
  }

  private double prior(int input) {
    if (input < inputs.lastAction()) {
      return input < inputs.sensors() ? 1 : TRACE_PRIOR;
    }
    return input == inputs.lastAction() ? ACTION_PRIOR : SETBACK_PRIOR;
  }

  private double slope(int input) {
    return gaps[input] > 1e-9 ? effects[input] / gaps[input] : 0;
  }

  /** Between two visits, with a little added for what has not been seen yet. */
  private double meanGap(List<Visit> visits, int input) {
    double sum = 0;
    for (Visit visit : visits) {
      sum += Inputs.gap(visit.inputs[input], visits.get(rng.nextInt(visits.size())).inputs[input]);
    }
    return sum / visits.size() + 0.006 + 1.0 / (visits.size() + 10);
  }

  /** The value lost without this sensor, as a share of the most that is lost without any. */
  double importance(int sensor) {
    double most = 0;
    double own = 0;
    for (int input = 0; input < inputs.lastAction(); input++) {
      most = Math.max(most, losses[input]);
      own = inputs.sensorOf(input) == sensor ? Math.max(own, losses[input]) : own;
    }
    return most > 0 ? own / most : Double.NaN;
  }
}
