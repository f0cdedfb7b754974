package roverlab.learn.qlearning;

import java.util.List;
import java.util.Map;
import roverlab.core.ActionLength;
import roverlab.core.Equation;
import roverlab.core.Explained;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.table.ActionValues;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.learn.table.QTable;
import roverlab.learn.table.TableLabels;

/**
 * One-step Q-learning. It is the first learner of Doi et al., and with γ = 0 it is T. Kimura's
 * weighted average. A state is one level for each sensor.
 */
public final class QLearner implements Learner, Explained {
  private final QTable table;
  private final double alpha;
  private final double gamma;
  private final EpsilonGreedy exploration;
  private final ActionLength actionLength;
  private final Rng rng;

  public QLearner(
      QTable table,
      double alpha,
      double gamma,
      EpsilonGreedy exploration,
      ActionLength actionLength,
      Rng rng) {
    this.table = table;
    this.alpha = alpha;
    this.gamma = gamma;
    this.exploration = exploration;
    this.actionLength = actionLength;
    this.rng = rng;
  }

  /** A random action with chance ε, and otherwise the one with the highest Q(s, a). */
  @Override
  public int choose(Readings now, Outcome last) {
    return exploration.choose(table.read(now.levels), rng);
  }

  @Override
  public ActionLength actionLength() {
    return actionLength;
  }

  /** Q(s, a) += α·(r + γ·max Q(s′, ·) − Q(s, a)). Nothing follows an episode's goal. */
  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    double target = outcome.totalReward();
    if (looksAhead(outcome)) {
      target += gamma * table.read(after.levels).max();
    }
    ActionValues q = table.edit(before.levels);
    q.set(action, q.of(action) + alpha * (target - q.of(action)));
    exploration.decay();
  }

  @Override
  public List<Equation> learnAloud(Readings before, int action, Outcome outcome, Readings after) {
    double old = values(before)[action];
    Double next = looksAhead(outcome) ? table.read(after.levels).max() : null;
    learn(before, action, outcome, after);
    return List.of(
        Equation.towardsTarget(
            old, alpha, outcome.totalReward(), gamma, "max Q′", next, values(before)[action]));
  }

  private boolean looksAhead(Outcome outcome) {
    return gamma > 0 && outcome.ending != Outcome.Ending.GOAL;
  }

  @Override
  public double[] values(Readings at) {
    return table.read(at.levels).copy();
  }

  @Override
  public Map<String, TableLabel> labels(Shape shape, Policy policy) {
    return TableLabels.ofQTable(shape, policy);
  }

  @Override
  public void chances(Readings at, double[] into) {
    exploration.chances(table.read(at.levels), into);
  }

  @Override
  public Policy policy() {
    return new Policy(table.saved());
  }

  @Override
  public void restore(Policy policy) {
    table.restore(policy);
  }
}
