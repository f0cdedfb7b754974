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
public final class MergingValues implements ActionValues {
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

  public MergingValues(Shape shape, Importance importance) {
    this.shape = shape;
    this.fine = new QTable(shape);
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

  @Override
  public void read(int[] levels, double[] into) {
    mergers.getLast().read(levels, into);
  }

  @Override
  public void update(int[] levels, int action, double target, double alpha) {
    int row = fine.rowFor(levels);
    double before = fine.updates(row, action) * fine.value(row, action);
    fine.update(row, action, target, alpha);
    double change = fine.updates(row, action) * fine.value(row, action) - before;
    for (MergedTable merger : mergers) {
      merger.add(levels, action, change, 1);
    }
  }

  @Override
  public void save(Map<String, double[]> tables) {
    fine.save(tables);
  }

  @Override
  public void restore(Policy policy) {
    fine.restore(policy);
    mergers.clear();
    mergers.add(new MergedTable(shape, fine, states));
  }
}
