package roverlab.learn.importance;

import java.util.List;
import java.util.Map;
import roverlab.core.ActionLength;
import roverlab.core.Equation;
import roverlab.core.Explained;
import roverlab.core.Importance;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.learn.table.TableLabels;

/**
 * T. Kimura's learner (センサの重要度に応じた学習空間の動的構成): after every step it measures each sensor's
 * importance, and acts on a table in which unimportant sensors have few states.
 */
public final class ImportanceLearner implements Learner, Explained {
  private final RegressionImportance importance;
  private final MergingValues table;
  private final double alpha;
  private final double gamma;
  private final EpsilonGreedy exploration;
  private final Rng rng;
  private final double[] values;

  public ImportanceLearner(
      Shape shape,
      RegressionImportance importance,
      double alpha,
      double gamma,
      EpsilonGreedy exploration,
      Rng rng) {
    this.importance = importance;
    this.table = new MergingValues(shape, importance);
    this.alpha = alpha;
    this.gamma = gamma;
    this.exploration = exploration;
    this.rng = rng;
    this.values = new double[shape.actions().size()];
  }

  @Override
  public int choose(Readings now, Outcome last) {
    table.read(now.levels, values);
    return exploration.choose(values, rng);
  }

  @Override
  public ActionLength actionLength() {
    return ActionLength.USUAL;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    importance.observe(before, outcome);
    table.follow(importance);
    double target = outcome.totalReward();
    if (looksAhead(outcome)) {
      table.read(after.levels, values);
      target += gamma * EpsilonGreedy.max(values);
    }
    table.update(before.levels, action, target, alpha);
  }

  /** The value that moves is the fine table's, while the one ahead is read from the merged. */
  @Override
  public List<Equation> learnAloud(Readings before, int action, Outcome outcome, Readings after) {
    double old = table.fineValue(before.levels, action);
    learn(before, action, outcome, after);
    Double next = looksAhead(outcome) ? EpsilonGreedy.max(values) : null;
    double result = table.fineValue(before.levels, action);
    return List.of(
        Equation.towardsTarget(old, alpha, outcome.totalReward(), gamma, "max Q′", next, result));
  }

  private boolean looksAhead(Outcome outcome) {
    return gamma > 0 && outcome.ending != Outcome.Ending.GOAL;
  }

  /** The merged values, which it acts on. */
  @Override
  public double[] values(Readings at) {
    double[] merged = new double[values.length];
    table.read(at.levels, merged);
    return merged;
  }

  @Override
  public Map<String, TableLabel> labels(Shape shape, Policy policy) {
    Map<String, TableLabel> labels = TableLabels.ofQTable(shape, policy);
    labels.put(
        "regression",
        new TableLabel(
            Text.of("The working state of the regression that measures importance."),
            List.of(),
            List.of()));
    labels.put(
        "regressionSteps",
        new TableLabel(
            Text.of("What the regression has seen so far."),
            List.of(),
            List.of("steps", "lastReward", "rewardVaried")));
    return labels;
  }

  @Override
  public void chances(Readings at, double[] into) {
    table.read(at.levels, into);
    exploration.chances(into, into);
  }

  @Override
  public Policy policy() {
    Map<String, double[]> tables = table.saved();
    importance.save(tables);
    return new Policy(tables);
  }

  @Override
  public void restore(Policy policy) {
    table.restore(policy);
    importance.restore(policy);
    table.follow(importance);
  }

  @Override
  public Importance importance() {
    return importance;
  }
}
