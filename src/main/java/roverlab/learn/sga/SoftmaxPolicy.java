package roverlab.learn.sga;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import roverlab.core.Explained;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.learn.table.StateIndex;
import roverlab.learn.table.StoredPolicy;
import roverlab.learn.table.TableLabels;

/** A weight for each action in each state: π(a) is in proportion to exp(W(s, a)). */
final class SoftmaxPolicy implements GradientPolicy {
  /** A state's trace is dropped once it has faded by this much, so that a step stays short. */
  private static final double FADED = 1e-12;

  /** One state's weights and trace. */
  private static final class Row {
    final double[] weights;
    final double[] trace;

    /** What is left of its latest credit; 0 while it has no trace. */
    double freshness;

    Row(int actions) {
      weights = new double[actions];
      trace = new double[actions];
    }
  }

  private final Shape shape;
  private final StateIndex index;
  private final List<Row> rows = new ArrayList<>();
  private final List<Row> traced = new ArrayList<>();
  private final double[] chances;

  SoftmaxPolicy(Shape shape) {
    this.shape = shape;
    index = new StateIndex(shape);
    chances = new double[shape.actions().size()];
  }

  @Override
  public int sample(Readings now, Rng rng) {
    chances(now, chances);
    double draw = rng.nextDouble();
    int action = 0;
    while (action < chances.length - 1 && draw >= chances[action]) {
      draw -= chances[action++];
    }
    return action;
  }

  @Override
  public List<Unit> units(Readings at, int action) {
    int found = index.find(at.levels);
    Row row = found == StateIndex.ABSENT ? new Row(chances.length) : rows.get(found);
    chances(at, chances);
    return IntStream.range(0, chances.length)
        .mapToObj(
            each ->
                new Unit(
                    shape.actions().get(each),
                    row.weights[each],
                    row.trace[each],
                    each == action ? 1 : 0,
                    chances[each]))
        .toList();
  }

  @Override
  public Map<String, Explained.TableLabel> labels(Shape shape, Policy policy) {
    Text about =
        Text.of("Each action's weight W in each state. Its chance is in proportion to exp(W).");
    return TableLabels.byState(shape, policy, Map.of("weights", about));
  }

  @Override
  public void chances(Readings at, double[] into) {
    int row = index.find(at.levels);
    if (row == StateIndex.ABSENT) {
      Arrays.fill(into, 1.0 / into.length);
      return;
    }
    double[] weights = rows.get(row).weights;
    double largest = EpsilonGreedy.max(weights);
    double sum = 0;
    for (int action = 0; action < weights.length; action++) {
      into[action] = StrictMath.exp(weights[action] - largest);
      sum += into[action];
    }
    for (int action = 0; action < weights.length; action++) {
      into[action] /= sum;
    }
  }

  @Override
  public void credit(Readings before, int action) {
    chances(before, chances);
    Row row = rowFor(before.levels);
    for (int each = 0; each < chances.length; each++) {
      row.trace[each] += (each == action ? 1 : 0) - chances[each];
    }
    if (row.freshness == 0) {
      traced.add(row);
    }
    row.freshness = 1;
  }

  @Override
  public void climb(double step, double decay) {
    double bounded = Math.clamp(step, -LARGEST_STEP, LARGEST_STEP);
    for (int i = traced.size() - 1; i >= 0; i--) {
      Row row = traced.get(i);
      double kept = row.freshness * decay < FADED ? 0 : decay;
      for (int action = 0; action < chances.length; action++) {
        row.weights[action] += bounded * row.trace[action];
        row.trace[action] *= kept;
      }
      row.freshness *= kept;
      if (kept == 0) {
        traced.set(i, traced.getLast());
        traced.removeLast();
      }
    }
  }

  private Row rowFor(int[] state) {
    int row = index.findOrAdd(state);
    if (row == rows.size()) {
      rows.add(new Row(chances.length));
    }
    return rows.get(row);
  }

  @Override
  public Policy policy() {
    Map<String, double[]> tables = StoredPolicy.withStates(shape, index);
    tables.put(
        "weights", rows.stream().flatMapToDouble(row -> Arrays.stream(row.weights)).toArray());
    return new Policy(tables);
  }

  @Override
  public void restore(Policy policy) {
    List<int[]> states = StoredPolicy.states(policy, shape);
    double[] weights = new double[states.size() * chances.length];
    policy.copyInto("weights", weights);
    for (int i = 0; i < states.size(); i++) {
      System.arraycopy(
          weights, i * chances.length, rowFor(states.get(i)).weights, 0, chances.length);
    }
  }
}
