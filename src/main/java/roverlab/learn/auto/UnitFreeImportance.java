package roverlab.learn.auto;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import roverlab.core.Importance;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.fit.AdditiveModel;

/** An {@link AdditiveModel} of reward on sensor levels, kept up during a run. */
final class UnitFreeImportance implements Importance {
  /** A sensor below this keeps one state. */
  private static final double NEGLIGIBLE = 0.01;

  /** It is fitted again once this share of the steps is new. */
  private static final double REFIT_GROWTH = 1.0 / 16;

  private final List<Sensor> sensors;
  private final Merging merging;
  private final AdditiveModel model;
  private final double[] levels;
  private final boolean[] all;
  private double[] importance;
  private boolean anyMatters;
  private long steps;
  private long fittedAt;

  UnitFreeImportance(Shape shape, Merging merging) {
    this.sensors = shape.sensors();
    this.merging = merging;
    this.model =
        new AdditiveModel(
            sensors.stream()
                .map(sensor -> IntStream.range(0, sensor.levels()).asDoubleStream().toArray())
                .toArray(double[][]::new));
    this.levels = new double[sensors.size()];
    this.all = new boolean[sensors.size()];
    this.importance = new double[sensors.size()];
    Arrays.fill(all, true);
    Arrays.fill(importance, Double.NaN);
  }

  @Override
  public String measure() {
    return "unit-free";
  }

  @Override
  public void observe(Readings readings, Outcome outcome) {
    observe(readings.levels, outcome.totalReward(), outcome.ending);
  }

  void observe(int[] sensed, double reward, Outcome.Ending ending) {
    Arrays.setAll(levels, sensor -> sensed[sensor]);
    model.add(levels, reward);
    steps++;
    double growth = (double) (steps - fittedAt) / steps;
    // With reward only at the goal, the first episode's end is the first evidence.
    if (growth >= REFIT_GROWTH || (ending != Outcome.Ending.NONE && !anyMatters)) {
      fittedAt = steps;
      importance = model.fit(all).importance().stream().mapToDouble(Double::doubleValue).toArray();
      anyMatters = Arrays.stream(importance).anyMatch(value -> value > 0);
    }
  }

  @Override
  public double of(int sensor) {
    return importance[sensor];
  }

  /** Until some sensor is seen to matter, none can be given up. */
  @Override
  public int states(int sensor) {
    boolean kept =
        switch (merging) {
          case IMPORTANCE -> !anyMatters || importance[sensor] >= NEGLIGIBLE;
          case NONE -> true;
          case BLIND -> false;
        };
    return kept ? sensors.get(sensor).levels() : 1;
  }
}
