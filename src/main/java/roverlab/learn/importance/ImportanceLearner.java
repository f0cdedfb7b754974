package roverlab.learn.importance;

import java.util.Map;
import java.util.TreeMap;
import roverlab.core.ActionLength;
import roverlab.core.Importance;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.qlearning.QLearner;

/**
 * T. Kimura's learner (センサの重要度に応じた学習空間の動的構成): after every step it measures each sensor's
 * importance, and acts on a table in which unimportant sensors have few states.
 */
public final class ImportanceLearner extends QLearner {
  private final RegressionImportance importance;
  private final MergingValues values;

  public ImportanceLearner(
      RegressionImportance importance,
      MergingValues values,
      Shape shape,
      Rng rng,
      double alpha,
      double gamma,
      double epsilon) {
    super(values, shape, rng, alpha, gamma, epsilon, ActionLength.USUAL);
    this.importance = importance;
    this.values = values;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    importance.observe(before, outcome);
    values.follow(importance);
    super.learn(before, action, outcome, after);
  }

  @Override
  public Policy policy() {
    Map<String, double[]> tables = new TreeMap<>();
    values.save(tables);
    importance.save(tables);
    return new Policy(tables);
  }

  @Override
  public void restore(Policy policy) {
    values.restore(policy);
    importance.restore(policy);
    values.follow(importance);
  }

  @Override
  public Importance importance() {
    return importance;
  }
}
