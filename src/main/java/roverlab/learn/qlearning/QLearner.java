package roverlab.learn.qlearning;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.table.ActionValues;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.learn.table.QTable;

/**
 * One-step Q-learning, ε-greedy: Q(s,a) += α·(r + γ·max Q(s′,·) − Q(s,a)). It is the first learner
 * of Doi et al., and with γ = 0 it is T. Kimura's weighted average.
 */
public class QLearner implements Learner {
  private final ActionValues table;
  private final Rng rng;
  private final double alpha;
  private final double gamma;
  private final EpsilonGreedy choice;
  private final ActionLength actionLength;
  private final double[] values;

  public QLearner(
      Shape shape, Rng rng, double alpha, double gamma, double epsilon, ActionLength actionLength) {
    this(new QTable(shape), shape, rng, alpha, gamma, epsilon, actionLength);
  }

  public QLearner(
      ActionValues table,
      Shape shape,
      Rng rng,
      double alpha,
      double gamma,
      double epsilon,
      ActionLength actionLength) {
    this.table = table;
    this.rng = rng;
    this.alpha = alpha;
    this.gamma = gamma;
    this.choice = new EpsilonGreedy(epsilon);
    this.actionLength = actionLength;
    this.values = new double[shape.actions().size()];
  }

  /** The warning for a discount on a task that pays for every step until the goal ends it. */
  public static @Nullable Text caution(Shape shape, double gamma) {
    if (shape.objective() != Shape.Objective.ACTIONS || shape.delayedReward() || gamma == 0) {
      return null;
    }
    return Text.of(
        "Every step of this task earns a positive reward and the goal ends it, so looking ahead can teach the learner not to finish. Set gamma to 0, or give reward only at the goal.");
  }

  @Override
  public int choose(Readings now, Outcome last) {
    if (choice.explores(rng)) {
      return rng.nextInt(values.length);
    }
    int leader = table.leader(now.levels);
    if (leader != ActionValues.UNSURE) {
      return leader;
    }
    table.read(now.levels, values);
    return EpsilonGreedy.best(values, rng);
  }

  @Override
  public ActionLength actionLength() {
    return actionLength;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    double target = outcome.totalReward();
    if (gamma > 0 && outcome.ending != Outcome.Ending.GOAL) {
      target += gamma * table.best(after.levels, values);
    }
    table.update(before.levels, action, target, alpha);
  }

  @Override
  public void chances(Readings at, double[] into) {
    table.read(at.levels, into);
    choice.toChances(into);
  }

  @Override
  public Policy policy() {
    Map<String, double[]> tables = new TreeMap<>();
    table.save(tables);
    return new Policy(tables);
  }

  @Override
  public void restore(Policy policy) {
    table.restore(policy);
  }
}
