package roverlab.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import roverlab.core.Learner;
import roverlab.core.Readings;
import roverlab.core.Refusal;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;

/**
 * What a learner would do at every level of one or two sensors, with any others as they last read.
 *
 * @param sensors the names of the one or two sensors that the cells cover
 */
public record PolicyView(List<String> sensors, List<Cell> cells) {
  /** The chance of each of the task's actions at these levels. */
  public record Cell(List<Integer> levels, List<Double> chances) {}

  /** Where the named sensors are among the task's; with none named, the first two. */
  public static List<Integer> axes(Shape shape, List<String> sensors) {
    List<String> names = shape.sensors().stream().map(Sensor::name).toList();
    for (String sensor : sensors) {
      if (!names.contains(sensor)) {
        throw Refusal.badInput(Text.of("This run has no sensor named {0}.", sensor));
      }
    }
    return (sensors.isEmpty() ? names : sensors)
        .stream().distinct().limit(2).map(names::indexOf).toList();
  }

  /** Over the first two sensors. */
  public static PolicyView of(Shape shape, Learner learner, Readings last) {
    return of(shape, learner, last, axes(shape, List.of()));
  }

  public static PolicyView of(Shape shape, Learner learner, Readings last, List<Integer> axes) {
    double[] chances = new double[shape.actions().size()];
    List<Cell> cells =
        over(
            shape,
            last,
            axes,
            (levels, at) -> {
              Arrays.fill(chances, 0);
              learner.chances(at, chances);
              return new Cell(levels, Arrays.stream(chances).map(Digits::four).boxed().toList());
            });
    return new PolicyView(
        axes.stream().map(axis -> shape.sensors().get(axis).name()).toList(), cells);
  }

  /**
   * Something for every combination of these sensors' levels, from the readings that stand for it.
   */
  public static <T> List<T> over(
      Shape shape, Readings last, List<Integer> axes, BiFunction<List<Integer>, Readings, T> make) {
    List<Sensor> shown = axes.stream().map(shape.sensors()::get).toList();
    int count = shown.stream().mapToInt(Sensor::levels).reduce(1, (a, b) -> a * b);
    Readings at = last.copy();
    List<T> cells = new ArrayList<>();
    for (int cell = 0; cell < count; cell++) {
      int rest = cell;
      for (int index = shown.size() - 1; index >= 0; index--) {
        Sensor sensor = shown.get(index);
        int level = rest % sensor.levels();
        rest /= sensor.levels();
        at.levels[axes.get(index)] = level;
        at.raw[axes.get(index)] =
            sensor.low()
                + (sensor.high() - sensor.low()) * level / Math.max(1, sensor.levels() - 1);
      }
      cells.add(make.apply(axes.stream().map(axis -> at.levels[axis]).toList(), at));
    }
    return cells;
  }
}
