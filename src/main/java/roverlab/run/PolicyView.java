package roverlab.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import roverlab.core.Learner;
import roverlab.core.Readings;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.store.Digits;

/**
 * What a learner would do at every level of the first two sensors, with any others as they last
 * read.
 *
 * @param sensors the names of the one or two sensors that the cells cover
 */
public record PolicyView(List<String> sensors, List<Cell> cells) {
  /** The chance of each of the task's actions at these levels. */
  public record Cell(List<Integer> levels, List<Double> chances) {}

  static PolicyView of(Shape shape, Learner learner, Readings last) {
    List<Sensor> shown = shape.sensors().subList(0, Math.min(2, shape.sensors().size()));
    int count = shown.stream().mapToInt(Sensor::levels).reduce(1, (a, b) -> a * b);
    Readings at = last.copy();
    double[] chances = new double[shape.actions().size()];
    List<Cell> cells = new ArrayList<>();
    for (int cell = 0; cell < count; cell++) {
      int rest = cell;
      for (int index = shown.size() - 1; index >= 0; index--) {
        Sensor sensor = shown.get(index);
        int level = rest % sensor.levels();
        rest /= sensor.levels();
        at.levels[index] = level;
        at.raw[index] =
            sensor.low()
                + (sensor.high() - sensor.low()) * level / Math.max(1, sensor.levels() - 1);
      }
      Arrays.fill(chances, 0);
      learner.chances(at, chances);
      cells.add(
          new Cell(
              Arrays.stream(at.levels, 0, shown.size()).boxed().toList(),
              Arrays.stream(chances).map(Digits::four).boxed().toList()));
    }
    return new PolicyView(shown.stream().map(Sensor::name).toList(), cells);
  }
}
