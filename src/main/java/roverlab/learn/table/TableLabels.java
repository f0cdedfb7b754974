package roverlab.learn.table;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roverlab.core.Explained.TableLabel;
import roverlab.core.Policy;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;

/** Labels for the tables that several learners store alike. */
public final class TableLabels {
  private TableLabels() {}

  /** Of {@link StoredPolicy#mark}. */
  public static Map<String, TableLabel> marked(Shape shape) {
    Map<String, TableLabel> labels = new TreeMap<>();
    labels.put(
        "actionsAndLevels",
        new TableLabel(
            Text.of("The number of actions, and then each sensor's number of levels."),
            List.of(),
            Stream.concat(Stream.of("actions"), sensors(shape).stream()).toList()));
    return labels;
  }

  /** Of {@link StoredPolicy#withStates}, and of these tables with a row for each state. */
  public static Map<String, TableLabel> byState(
      Shape shape, Policy policy, Map<String, Text> tables) {
    double[] levels = policy.table("states");
    int width = shape.sensors().size();
    List<String> rows =
        rows(
            levels.length / width,
            row -> state(shape, sensor -> (int) levels[row * width + sensor]));
    Map<String, TableLabel> labels = marked(shape);
    labels.put(
        "states",
        new TableLabel(
            Text.of("Each sensor's level in each state that was met."), rows, sensors(shape)));
    tables.forEach((name, about) -> labels.put(name, new TableLabel(about, rows, shape.actions())));
    return labels;
  }

  /** Of a {@link QTable}. */
  public static Map<String, TableLabel> ofQTable(Shape shape, Policy policy) {
    return byState(
        shape,
        policy,
        Map.of(
            "q", Text.of("What each action is worth in each state."),
            "updates", Text.of("How often each value was updated.")));
  }

  /** Such as {@code left=0, right=1}. */
  public static String state(Shape shape, IntUnaryOperator levelOf) {
    return IntStream.range(0, shape.sensors().size())
        .mapToObj(sensor -> shape.sensors().get(sensor).name() + "=" + levelOf.applyAsInt(sensor))
        .collect(Collectors.joining(", "));
  }

  /** Each is made as it is read, since a table may have a quarter of a million. */
  public static <T> List<T> rows(int count, IntFunction<T> label) {
    return new AbstractList<>() {
      @Override
      public T get(int row) {
        return label.apply(row);
      }

      @Override
      public int size() {
        return count;
      }
    };
  }

  private static List<String> sensors(Shape shape) {
    return shape.sensors().stream().map(Sensor::name).toList();
  }
}
