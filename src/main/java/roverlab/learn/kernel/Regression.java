package roverlab.learn.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import roverlab.core.Rng;

/**
 * Q(s, a) as a sparse Gaussian process, fitted to the targets of remembered visits. A situation's
 * features are its likeness to a few of the visits, the centres. Each action has its own weights,
 * whose prior mean is shared, so an action is thought to do as the others do until it is tried.
 *
 * <p>Visits and centres are added one at a time, so that no step has much to do.
 */
final class Regression {
  static final int MOST_CENTRES = 90;

  /** A visit at a smaller squared distance from a centre would be the same centre again. */
  static final double SAME_PLACE = 1e-3;

  /** The variance of a target's noise, and of one action's difference from all, beside Q's own. */
  private static final double NOISE = 0.48;

  private static final double ACTION_VARIANCE = 0.5;

  final int actions;
  final List<Visit> visits = new ArrayList<>();

  /** The rows of the visits that are centres, and their inputs listed by input. */
  final int[] centreRows = new int[MOST_CENTRES];

  final double[][] centreInputs;
  final double[][] weights;
  Kernel kernel;
  int centres;

  /** The prior mean: what Q is far from all that was tried. */
  double level;

  // By row. The arrays outlive a reset, so that a long run makes little garbage.
  private final List<double[]> features = new ArrayList<>();
  private final double[][] visitInputs;
  private final double[] targets = new double[Memory.MOST_ROWS];
  private final double[] nearest = new double[Memory.MOST_ROWS];

  // By action: NOISE·K + Σ φφᵀ, Σ φ·target and Σ φ.
  private final Cholesky[] precisions;
  private final double[][] targetSums;
  private final double[][] featureSums;

  private final double[] sharedWeights = new double[MOST_CENTRES];
  private final double[][] centreKernel = new double[MOST_CENTRES][MOST_CENTRES];
  private final double[][] columns;
  private final double[] scratch = new double[MOST_CENTRES];
  private final Kernel.Sums sums = new Kernel.Sums(Memory.MOST_ROWS);
  private double targetTotal;
  private int fitted;

  Regression(Kernel kernel, int actions) {
    this.kernel = kernel;
    this.actions = actions;
    centreInputs = new double[kernel.weights.length][MOST_CENTRES];
    visitInputs = new double[kernel.weights.length][Memory.MOST_ROWS];
    weights = new double[actions][MOST_CENTRES];
    targetSums = new double[actions][MOST_CENTRES];
    featureSums = new double[actions][MOST_CENTRES];
    columns = new double[actions][MOST_CENTRES];
    precisions = new Cholesky[actions];
    Arrays.setAll(precisions, _ -> new Cholesky(MOST_CENTRES));
  }

  /** Starts again with these visits and no centres. */
  void reset(List<Visit> kept, Kernel newKernel) {
    kernel = newKernel;
    centres = 0;
    fitted = 0;
    targetTotal = 0;
    visits.clear();
    for (Cholesky precision : precisions) {
      precision.clear();
    }
    kept.forEach(this::add);
  }

  int lastRow() {
    return visits.size() - 1;
  }

  /** Whether the step after this row's is remembered, so that the row has a target. */
  boolean isFitted(int row) {
    return row < lastRow() && visits.get(row + 1).n == visits.get(row).n + 1;
  }

  /** Adds the newest visit, which completes the one before. */
  void add(Visit visit) {
    int row = visits.size();
    visits.add(visit);
    if (features.size() == row) {
      features.add(new double[MOST_CENTRES]);
    }
    for (int input = 0; input < visitInputs.length; input++) {
      visitInputs[input][row] = visit.inputs[input];
    }
    describe(visit.inputs, features.get(row));
    nearest[row] = 1e9;
    for (int centre = 0; centre < centres; centre++) {
      nearest[row] = Math.min(nearest[row], sums.distances[centre]);
    }
    if (row > 0 && isFitted(row - 1)) {
      Visit before = visits.get(row - 1);
      precisions[before.action].addOuter(features(row - 1));
      Vectors.add(featureSums[before.action], 1, features(row - 1), centres);
      fitted++;
      targets[row - 1] = 0;
      setTarget(row - 1, before.target);
    }
  }

  void setTarget(int row, double target) {
    Visit visit = visits.get(row);
    Vectors.add(targetSums[visit.action], target - targets[row], features(row), centres);
    targetTotal += target - targets[row];
    targets[row] = target;
    visit.target = target;
  }

  void addCentre(int centreRow) {
    double[] inputs = visits.get(centreRow).inputs;
    int added = centres++;
    centreRows[added] = centreRow;
    for (int input = 0; input < inputs.length; input++) {
      centreInputs[input][added] = inputs[input];
    }
    describe(inputs, centreKernel[added]);
    for (int centre = 0; centre < added; centre++) {
      centreKernel[centre][added] = centreKernel[added][centre];
    }
    sharedWeights[added] = 0;
    for (int action = 0; action < actions; action++) {
      Arrays.fill(columns[action], 0);
      Vectors.add(columns[action], NOISE, centreKernel[added], centres);
      targetSums[action][added] = 0;
      featureSums[action][added] = 0;
      weights[action][added] = 0;
    }
    kernel.compare(inputs, visitInputs, visits.size(), sums);
    for (int row = 0; row < visits.size(); row++) {
      double likeness = sums.likeness(row);
      features(row)[added] = likeness;
      nearest[row] = Math.min(nearest[row], sums.distances[row]);
      if (isFitted(row)) {
        int action = visits.get(row).action;
        Vectors.add(columns[action], likeness, features(row), centres);
        targetSums[action][added] += likeness * targets[row];
        featureSums[action][added] += likeness;
      }
    }
    for (int action = 0; action < actions; action++) {
      precisions[action].grow(columns[action]);
    }
  }

  /** Makes a visit a centre, by a chance that grows with its distance; false if none is left. */
  boolean addFarCentre(Rng rng) {
    double total = 0;
    for (int row = 0; row < visits.size(); row++) {
      total += remoteness(row);
    }
    double left = total * rng.nextDouble();
    for (int row = 0; row < visits.size(); row++) {
      left -= remoteness(row);
      if (left < 0) {
        addCentre(row);
        return true;
      }
    }
    return false;
  }

  private double remoteness(int row) {
    return nearest[row] < SAME_PLACE ? 0 : Math.sqrt(nearest[row]);
  }

  /** The squared distance from a visit to the nearest centre. */
  double nearest(int row) {
    return nearest[row];
  }

  /**
   * Fits each action's weights around the shared ones, and then the shared ones to those. Repeated
   * calls converge on the joint fit.
   *
   * @param optimism how far the prior mean is above the mean target
   */
  void solve(double optimism) {
    level = fitted == 0 ? 0 : targetTotal / fitted + optimism;
    for (int centre = 0; centre < centres; centre++) {
      scratch[centre] = NOISE * Vectors.dot(centreKernel[centre], sharedWeights, centres);
    }
    Arrays.fill(sharedWeights, 0);
    for (int action = 0; action < actions; action++) {
      double[] own = weights[action];
      for (int i = 0; i < centres; i++) {
        own[i] = targetSums[action][i] - level * featureSums[action][i] + scratch[i];
      }
      precisions[action].solve(own);
      Vectors.add(sharedWeights, 1 / (actions + ACTION_VARIANCE), own, centres);
    }
  }

  double[] features(int row) {
    return features.get(row);
  }

  /** Works out the features of any situation. */
  void describe(double[] inputs, double[] into) {
    kernel.compare(inputs, centreInputs, centres, sums);
    sums.likenesses(into, centres);
  }

  /** Q(s, ·) at these features. */
  void values(double[] at, double[] into) {
    for (int action = 0; action < actions; action++) {
      into[action] = level + Vectors.dot(at, weights[action], centres);
    }
  }

  /** The standard deviation of Q(s, a), in units of a target's noise. */
  double doubt(double[] at, int action) {
    System.arraycopy(at, 0, scratch, 0, centres);
    return Math.sqrt(precisions[action].forward(scratch));
  }

  boolean hasTried(int action) {
    return featureSums[action][0] > 0;
  }
}
