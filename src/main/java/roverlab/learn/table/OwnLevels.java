package roverlab.learn.table;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import roverlab.core.ActionLength;
import roverlab.core.Equation;
import roverlab.core.Explained;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Sensor;
import roverlab.core.Shape;

/**
 * Shows a learner every sensor of more than two levels in a number of equal bins of its own
 * choosing.
 */
public final class OwnLevels implements Learner, Explained {
  private final List<Sensor> sensors;
  private final Learner learner;
  private final Shape seen;
  private final Readings first;
  private final Readings second;

  /** {@code learner} is given the shape as it will see it, and must be {@link Explained}. */
  public OwnLevels(Shape shape, int levels, Function<Shape, Learner> learner) {
    sensors =
        shape.sensors().stream()
            .map(
                each ->
                    each.levels() <= 2
                        ? each
                        : new Sensor(each.name(), levels, each.low(), each.high()))
            .toList();
    seen = new Shape(sensors, shape.actions(), shape.axis(), shape.delayedReward());
    this.learner = learner.apply(seen);
    first = shape.newReadings();
    second = shape.newReadings();
  }

  private Readings binned(Readings readings, Readings into) {
    for (int i = 0; i < sensors.size(); i++) {
      into.raw[i] = readings.raw[i];
      Sensor sensor = sensors.get(i);
      double levelsPerUnit = sensor.levels() / (sensor.high() - sensor.low());
      into.levels[i] =
          Math.clamp(
              (int) ((readings.raw[i] - sensor.low()) * levelsPerUnit), 0, sensor.levels() - 1);
    }
    return into;
  }

  @Override
  public int choose(Readings now, Outcome last) {
    return learner.choose(binned(now, first), last);
  }

  @Override
  public ActionLength actionLength() {
    return learner.actionLength();
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    learner.learn(binned(before, first), action, outcome, binned(after, second));
  }

  @Override
  public List<Equation> learnAloud(Readings before, int action, Outcome outcome, Readings after) {
    return ((Explained) learner)
        .learnAloud(binned(before, first), action, outcome, binned(after, second));
  }

  @Override
  public double[] values(Readings at) {
    return ((Explained) learner).values(binned(at, first));
  }

  @Override
  public Map<String, TableLabel> labels(Shape shape, Policy policy) {
    return learner.labels(seen, policy);
  }

  @Override
  public void chances(Readings at, double[] into) {
    learner.chances(binned(at, first), into);
  }

  @Override
  public Policy policy() {
    return learner.policy();
  }

  @Override
  public void restore(Policy policy) {
    learner.restore(policy);
  }
}
