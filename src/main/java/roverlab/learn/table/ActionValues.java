package roverlab.learn.table;

import java.util.Map;
import roverlab.core.Policy;

/** Q(s, a), where s is one level per sensor. */
public interface ActionValues {
  int UNSURE = -1;

  void read(int[] levels, double[] into);

  /** The one best action, where that is known without a {@link #read}; otherwise UNSURE. */
  default int leader(int[] levels) {
    return UNSURE;
  }

  /** max Q(s, ·); {@code scratch} may be overwritten. */
  default double best(int[] levels, double[] scratch) {
    read(levels, scratch);
    return EpsilonGreedy.max(scratch);
  }

  /** Q(s, a) += α·(target − Q(s, a)). */
  void update(int[] levels, int action, double target, double alpha);

  void save(Map<String, double[]> tables);

  /** Only for values that have learned nothing yet. */
  void restore(Policy policy);
}
