package roverlab.learn.table;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

  /** The start of a policy with a row for each of these states: its mark, and their levels. */
  public static Map<String, double[]> withStates(Shape shape, StateIndex index) {
    int[] state = new int[shape.sensors().size()];
    double[] levels = new double[index.count() * state.length];
    for (int row = 0; row < index.count(); row++) {
      index.stateOf(row, state);
      for (int sensor = 0; sensor < state.length; sensor++) {
        levels[row * state.length + sensor] = state[sensor];
      }
    }
    Map<String, double[]> tables = new TreeMap<>();
    mark(tables, shape);
    tables.put("states", levels);
    return tables;
  }

  /** The states of a policy that began as {@link #withStates}. */
  public static List<int[]> states(Policy policy, Shape shape) {
    requireMark(policy, shape);
    DoubleBuffer levels = DoubleBuffer.wrap(policy.table("states"));
    List<int[]> states = new ArrayList<>();
    while (levels.remaining() >= shape.sensors().size()) {
      states.add(state(levels, shape));
    }
    return states;
  }

  /** Reads one level for each sensor. */
  public static int[] state(DoubleBuffer in, Shape shape) {
    return shape.sensors().stream().mapToInt(sensor -> index(in.get(), sensor.levels())).toArray();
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
