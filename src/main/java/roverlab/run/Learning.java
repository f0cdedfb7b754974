package roverlab.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.ControlLoop;
import roverlab.core.Equation;
import roverlab.core.Explained;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.store.PolicyView;

/**
 * A learner's numbers just after step {@code n}.
 *
 * @param update the sums of that step; empty with learning off
 * @param columns what each value is of: an action, or a motor
 * @param now the values at the readings that the step began with
 * @param sensors those that {@code cells} cover, with any others as they read then
 */
public record Learning(
    long n,
    List<Equation> update,
    List<String> columns,
    List<Double> now,
    List<String> sensors,
    List<Cell> cells) {
  /** More would be too many to read, and to send with every step. */
  private static final int MOST_VALUES = 1000;

  /** The values at these levels. */
  public record Cell(List<Integer> levels, List<Double> values) {}

  /** Null for a learner with none to show. Call it after a step that the loop was to explain. */
  static @Nullable Learning of(Shape shape, ControlLoop loop, Step step, List<Integer> axes) {
    if (!(loop.learner() instanceof Explained learner)) {
      return null;
    }
    List<String> columns = learner.valueNames(shape);
    List<Integer> shown = new ArrayList<>(axes);
    while (!shown.isEmpty() && count(shape, shown) * columns.size() > MOST_VALUES) {
      shown.removeLast();
    }
    List<Cell> cells =
        shown.isEmpty()
            ? List.of()
            : PolicyView.over(
                shape,
                step.sensors,
                shown,
                (levels, at) -> new Cell(levels, boxed(learner.values(at))));
    return new Learning(
        step.n,
        loop.lastUpdate(),
        columns,
        boxed(learner.values(step.sensors)),
        shown.stream().map(axis -> shape.sensors().get(axis).name()).toList(),
        cells);
  }

  private static int count(Shape shape, List<Integer> axes) {
    return axes.stream()
        .mapToInt(axis -> shape.sensors().get(axis).levels())
        .reduce(1, (a, b) -> a * b);
  }

  private static List<Double> boxed(double[] values) {
    return Arrays.stream(values).boxed().toList();
  }
}
