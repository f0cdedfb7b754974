package roverlab.learn.importance;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import roverlab.core.Importance;
import roverlab.core.Policy;
import roverlab.core.Shape;
import roverlab.learn.table.ActionValues;
import roverlab.learn.table.QTable;

/**
 * Values that are learned in a fine table and read from a merged one, so that nothing is lost when
 * a sensor's states are split again.
 */
final class MergingValues {
  /**
   * Merging afresh takes a pass over the fine table. An importance that hovers at a threshold would
   * cause one on most steps, so the latest few mergers are all kept up to date.
   */
  private static final int KEPT_MERGERS = 4;

  private final Shape shape;
  private final QTable fine;
  private final int[] states;

  /** The one in use is last. */
  private final List<MergedTable> mergers = new ArrayList<>();

  MergingValues(Shape shape, Importance importance) {
    this.shape = shape;
    this.fine = new QTable(shape, 0);
    this.states = new int[shape.sensors().size()];
    follow(importance);
  }

  /** From now on, reads with the state counts that this measure gives. */
  void follow(Importance importance) {
    for (int sensor = 0; sensor < states.length; sensor++) {
      states[sensor] = importance.states(sensor);
    }
    for (int i = mergers.size() - 1; i >= 0; i--) {
      if (mergers.get(i).has(states)) {
        mergers.add(mergers.remove(i));
        return;
      }
    }
    if (mergers.size() == KEPT_MERGERS) {
      mergers.removeFirst();
    }
    mergers.add(new MergedTable(shape, fine, states));
  }

  void read(int[] levels, double[] into) {
    mergers.getLast().read(levels, into);
  }

  /** Q(s, a) += α·(target − Q(s, a)). */
  void update(int[] levels, int action, double target, double alpha) {
    ActionValues row = fine.edit(levels);
    double before = row.updates(action) * row.of(action);
    row.set(action, row.of(action) + alpha * (target - row.of(action)));
    double change = row.updates(action) * row.of(action) - before;
    for (MergedTable merger : mergers) {
      merger.add(levels, action, change, 1);
    }
  }

  double fineValue(int[] levels, int action) {
    return fine.read(levels).of(action);
  }

  Map<String, double[]> saved() {
    return fine.saved();
  }

  void restore(Policy policy) {
    fine.restore(policy);
    mergers.clear();
    mergers.add(new MergedTable(shape, fine, states));
  }
}
