package roverlab.learn.table;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.DoubleStream;
import roverlab.core.Policy;
import roverlab.core.Sensor;
import roverlab.core.Shape;

/**
 * Checks for a policy whose tables have no fixed length that would show it to be another task's.
 */
public final class StoredPolicy {
  private static final String SHAPE = "actionsAndLevels";

  private StoredPolicy() {}

  public static void mark(Map<String, double[]> tables, Shape shape) {
    tables.put(SHAPE, sizes(shape));
  }

  public static void requireMark(Policy policy, Shape shape) {
    require(Arrays.equals(policy.table(SHAPE), sizes(shape)));
  }

  /** A stored level or action. */
  public static int index(double stored, int bound) {
    require(stored >= 0 && stored < bound);
    return (int) stored;
  }

  private static double[] sizes(Shape shape) {
    return DoubleStream.concat(
            DoubleStream.of(shape.actions().size()),
            shape.sensors().stream().mapToDouble(Sensor::levels))
        .toArray();
  }

  private static void require(boolean fits) {
    if (!fits) {
      throw Policy.misfit();
    }
  }
}
