package roverlab.learn.table;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import roverlab.core.Policy;
import roverlab.core.Shape;

/**
 * A row of action values for each state that has been learned about. A state is one level per
 * sensor.
 */
public final class QTable {
  /** One state's value for each action, and how often each was updated. */
  public static final class Row {
    public final double[] values;
    public final int[] updates;

    private Row(double[] values) {
      this.values = values;
      this.updates = new int[values.length];
    }
  }

  private final Shape shape;
  private final StateIndex index;
  private final double[] initial;
  private Row[] rows = new Row[4];

  public QTable(Shape shape, double initialValue) {
    this.shape = shape;
    index = new StateIndex(shape);
    initial = new double[shape.actions().size()];
    Arrays.fill(initial, initialValue);
  }

  /** Q(s, ·), only to be read. */
  public double[] values(int[] state) {
    int row = index.find(state);
    return row == StateIndex.ABSENT ? initial : rows[row].values;
  }

  /** The state's row, to be changed; it is added if the state is new. */
  public Row rowFor(int[] state) {
    int row = index.find(state);
    return row == StateIndex.ABSENT ? add(state) : rows[row];
  }

  private Row add(int[] state) {
    int row = index.findOrAdd(state);
    if (row == rows.length) {
      rows = Arrays.copyOf(rows, 2 * row);
    }
    rows[row] = new Row(initial.clone());
    return rows[row];
  }

  public int size() {
    return index.count();
  }

  /** The row that was added in this place, with its state put {@code into} an array. */
  public Row row(int place, int[] into) {
    index.stateOf(place, into);
    return rows[place];
  }

  public Map<String, double[]> saved() {
    Map<String, double[]> tables = StoredPolicy.withStates(shape, index);
    List<Row> all = Arrays.asList(rows).subList(0, size());
    tables.put("q", all.stream().flatMapToDouble(row -> Arrays.stream(row.values)).toArray());
    tables.put(
        "updates",
        all.stream().flatMapToInt(row -> Arrays.stream(row.updates)).asDoubleStream().toArray());
    return tables;
  }

  /** Only for a table that has learned nothing yet. */
  public void restore(Policy policy) {
    List<int[]> states = StoredPolicy.states(policy, shape);
    double[] values = new double[states.size() * initial.length];
    double[] updates = new double[values.length];
    policy.copyInto("q", values);
    policy.copyInto("updates", updates);
    int cell = 0;
    for (int[] state : states) {
      Row row = rowFor(state);
      for (int action = 0; action < initial.length; action++, cell++) {
        row.values[action] = values[cell];
        row.updates[action] = (int) updates[cell];
      }
    }
  }
}
