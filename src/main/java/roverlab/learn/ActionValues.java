package roverlab.learn;

import java.util.Map;
import roverlab.core.Policy;

/** Q(s, a), where s is one level per sensor. */
interface ActionValues {
  void read(int[] levels, double[] into);

  /** Q(s, a) += α·(target − Q(s, a)). */
  void update(int[] levels, int action, double target, double alpha);

  void save(Map<String, double[]> tables);

  /** Only for values that have learned nothing yet. */
  void restore(Policy policy);
}
