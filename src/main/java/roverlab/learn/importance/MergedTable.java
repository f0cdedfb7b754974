package roverlab.learn.importance;

import java.util.Arrays;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.learn.table.ActionValues;
import roverlab.learn.table.QTable;
import roverlab.learn.table.StateIndex;

/**
 * A Q table seen with fewer states per sensor. A merged cell is worth the mean of the fine cells
 * inside it, weighted by how often each was updated, and 0 if none was.
 */
final class MergedTable {
  private final int[] states;
  private final int[] levels;
  private final int actions;
  private final StateIndex index;
  private final int[] merged;
  private double[] weighted;
  private double[] updates;

  MergedTable(Shape shape, QTable fine, int[] states) {
    this.states = states.clone();
    this.levels = shape.sensors().stream().mapToInt(Sensor::levels).toArray();
    this.actions = shape.actions().size();
    this.index = new StateIndex(states);
    this.merged = new int[states.length];
    this.weighted = new double[4 * actions];
    this.updates = new double[weighted.length];
    int[] state = new int[states.length];
    for (int place = 0; place < fine.size(); place++) {
      ActionValues row = fine.row(place, state);
      for (int action = 0; action < actions; action++) {
        int count = row.updates(action);
        if (count > 0) {
          add(state, action, count * row.of(action), count);
        }
      }
    }
  }

  boolean has(int[] stateCounts) {
    return Arrays.equals(states, stateCounts);
  }

  void read(int[] fineState, double[] into) {
    int row = index.find(merge(fineState));
    for (int action = 0; action < actions; action++) {
      int cell = row * actions + action;
      into[action] =
          row == StateIndex.ABSENT || updates[cell] == 0 ? 0 : weighted[cell] / updates[cell];
    }
  }

  /** Follows a change in one fine cell: in its updates × value, and in its updates. */
  void add(int[] fineState, int action, double weightedChange, int newUpdates) {
    int row = index.findOrAdd(merge(fineState));
    if (row * actions == weighted.length) {
      weighted = Arrays.copyOf(weighted, 2 * weighted.length);
      updates = Arrays.copyOf(updates, weighted.length);
    }
    weighted[row * actions + action] += weightedChange;
    updates[row * actions + action] += newUpdates;
  }

  private int[] merge(int[] fineState) {
    for (int sensor = 0; sensor < merged.length; sensor++) {
      merged[sensor] = fineState[sensor] * states[sensor] / levels[sensor];
    }
    return merged;
  }
}
