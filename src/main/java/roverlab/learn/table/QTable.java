package roverlab.learn.table;

import java.util.Arrays;
import java.util.Map;
import roverlab.core.Policy;
import roverlab.core.Sensor;
import roverlab.core.Shape;

/** A sparse Q table that starts at 0 and counts how often each cell was updated. */
public final class QTable implements ActionValues {
  private static final int FIRST_ROWS = 4;

  private final Shape shape;
  private final int[] sizes;
  private final int actions;
  private final StateIndex index;
  private double[] values;
  private int[] updates;

  // By row: its first best action, and the best value of the others. With them most choices and
  // updates need no pass over the row.
  private int[] leaders = new int[FIRST_ROWS];
  private double[] runnersUp = new double[FIRST_ROWS];

  public QTable(Shape shape) {
    this.shape = shape;
    sizes = shape.sensors().stream().mapToInt(Sensor::levels).toArray();
    actions = shape.actions().size();
    index = new StateIndex(sizes);
    values = new double[FIRST_ROWS * actions];
    updates = new int[values.length];
  }

  @Override
  public void read(int[] levels, double[] into) {
    int row = index.find(levels);
    for (int action = 0; action < actions; action++) {
      into[action] = row == StateIndex.ABSENT ? 0 : value(row, action);
    }
  }

  @Override
  public int leader(int[] levels) {
    int row = index.find(levels);
    return row != StateIndex.ABSENT && value(row, leaders[row]) > runnersUp[row]
        ? leaders[row]
        : UNSURE;
  }

  @Override
  public double best(int[] levels, double[] scratch) {
    int row = index.find(levels);
    return row == StateIndex.ABSENT ? 0 : value(row, leaders[row]);
  }

  @Override
  public void update(int[] levels, int action, double target, double alpha) {
    update(rowFor(levels), action, target, alpha);
  }

  public void update(int row, int action, double target, double alpha) {
    int cell = row * actions + action;
    values[cell] += alpha * (target - values[cell]);
    updates[cell]++;
    if (action != leaders[row] || values[cell] <= runnersUp[row]) {
      rank(row);
    }
  }

  private void rank(int row) {
    int leader = 0;
    double best = value(row, 0);
    double runnerUp = Double.NEGATIVE_INFINITY;
    for (int action = 1; action < actions; action++) {
      double value = value(row, action);
      leader = value > best ? action : leader;
      runnerUp = Math.max(runnerUp, Math.min(best, value));
      best = Math.max(best, value);
    }
    leaders[row] = leader;
    runnersUp[row] = runnerUp;
  }

  /** The state's row, added if it is new. */
  public int rowFor(int[] levels) {
    int row = index.findOrAdd(levels);
    if (row * actions == values.length) {
      values = Arrays.copyOf(values, 2 * values.length);
      updates = Arrays.copyOf(updates, values.length);
      leaders = Arrays.copyOf(leaders, 2 * row);
      runnersUp = Arrays.copyOf(runnersUp, 2 * row);
    }
    return row;
  }

  public int rows() {
    return index.count();
  }

  public void levelsOf(int row, int[] into) {
    index.stateOf(row, into);
  }

  public double value(int row, int action) {
    return values[row * actions + action];
  }

  public int updates(int row, int action) {
    return updates[row * actions + action];
  }

  @Override
  public void save(Map<String, double[]> tables) {
    double[] states = new double[rows() * sizes.length];
    int[] levels = new int[sizes.length];
    for (int row = 0; row < rows(); row++) {
      levelsOf(row, levels);
      for (int sensor = 0; sensor < levels.length; sensor++) {
        states[row * levels.length + sensor] = levels[sensor];
      }
    }
    StoredPolicy.mark(tables, shape);
    tables.put("states", states);
    tables.put("q", Arrays.copyOf(values, rows() * actions));
    tables.put("updates", Arrays.stream(updates, 0, rows() * actions).asDoubleStream().toArray());
  }

  @Override
  public void restore(Policy policy) {
    StoredPolicy.requireMark(policy, shape);
    double[] states = policy.table("states");
    int rows = states.length / sizes.length;
    double[] savedValues = new double[rows * actions];
    double[] savedUpdates = new double[rows * actions];
    policy.copyInto("q", savedValues);
    policy.copyInto("updates", savedUpdates);
    int[] levels = new int[sizes.length];
    for (int saved = 0; saved < rows; saved++) {
      for (int sensor = 0; sensor < levels.length; sensor++) {
        levels[sensor] = StoredPolicy.index(states[saved * levels.length + sensor], sizes[sensor]);
      }
      int row = rowFor(levels);
      for (int action = 0; action < actions; action++) {
        values[row * actions + action] = savedValues[saved * actions + action];
        updates[row * actions + action] = (int) savedUpdates[saved * actions + action];
      }
      rank(row);
    }
  }
}
