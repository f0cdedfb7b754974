package roverlab.learn.table;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import roverlab.core.Policy;
import roverlab.core.Shape;

/** Action values for each state that has been learned about. A state is one level per sensor. */
public final class QTable {
  private final Shape shape;
  private final StateIndex index;
  private final ActionValues unlearned;
  private ActionValues[] rows = new ActionValues[4];

  public QTable(Shape shape, double initialValue) {
    this.shape = shape;
    index = new StateIndex(shape);
    double[] initial = new double[shape.actions().size()];
    Arrays.fill(initial, initialValue);
    unlearned = new ActionValues(initial, new int[initial.length]);
  }

  /** Q(s, ·), only to be read. */
  public ActionValues read(int[] state) {
    int row = index.find(state);
    return row == StateIndex.ABSENT ? unlearned : rows[row];
  }

  /** Q(s, ·), to be changed: a new state gets a row of its own. */
  public ActionValues edit(int[] state) {
    int row = index.find(state);
    return row == StateIndex.ABSENT
        ? add(state, unlearned.values.clone(), unlearned.updates.clone())
        : rows[row];
  }

  private ActionValues add(int[] state, double[] values, int[] updates) {
    int row = index.findOrAdd(state);
    if (row == rows.length) {
      rows = Arrays.copyOf(rows, 2 * row);
    }
    rows[row] = new ActionValues(values, updates);
    return rows[row];
  }

  public int size() {
    return index.count();
  }

  /** The row that was added in this place, with its state put {@code into} an array. */
  public ActionValues row(int place, int[] into) {
    index.stateOf(place, into);
    return rows[place];
  }

  public Map<String, double[]> saved() {
    Map<String, double[]> tables = StoredPolicy.withStates(shape, index);
    List<ActionValues> all = Arrays.asList(rows).subList(0, size());
    tables.put("q", all.stream().flatMapToDouble(row -> Arrays.stream(row.values)).toArray());
    tables.put(
        "updates",
        all.stream().flatMapToInt(row -> Arrays.stream(row.updates)).asDoubleStream().toArray());
    return tables;
  }

  /** Only for a table that has learned nothing yet. */
  public void restore(Policy policy) {
    List<int[]> states = StoredPolicy.states(policy, shape);
    int actions = shape.actions().size();
    double[] values = new double[states.size() * actions];
    double[] updates = new double[values.length];
    policy.copyInto("q", values);
    policy.copyInto("updates", updates);
    for (int row = 0; row < states.size(); row++) {
      int from = row * actions;
      add(
          states.get(row),
          Arrays.copyOfRange(values, from, from + actions),
          Arrays.stream(updates, from, from + actions).mapToInt(count -> (int) count).toArray());
    }
  }
}
