package roverlab.study.statistics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.run.Trial;
import roverlab.store.Status;
import roverlab.study.plan.Arm;

/** Gathers one arm's runs as they come, in memory that barely grows with their number. */
public final class ArmResults {
  private final Arm arm;
  private final Shape shape;
  private final String measure;
  private final RunningCost runningCost;
  private final Totals finished = new Totals();
  private int unfinished;

  private ArmResults(Arm arm, Shape shape) {
    this.arm = arm;
    this.shape = shape;
    Learner learner = arm.learner().create(shape, Rng.learner(0), true);
    measure = Trial.measureOf(shape, learner);
    runningCost = learner.runningCost();
  }

  public static List<ArmResults> forEach(List<Arm> arms) {
    Map<Shape, Shape> shared = new HashMap<>();
    return arms.stream()
        .map(arm -> new ArmResults(arm, shared.computeIfAbsent(arm.task().shape(), own -> own)))
        .toList();
  }

  /** A run that ended early has a total of another size, so it is only counted. */
  public void add(RunRow row) {
    if (row.status() == Status.FINISHED) {
      finished.add(row, shape);
    } else {
      unfinished++;
    }
  }

  public boolean hasSensors(Set<String> names) {
    return shape.sensors().stream().map(Sensor::name).filter(names::contains).count()
        == names.size();
  }

  Arm arm() {
    return arm;
  }

  Shape shape() {
    return shape;
  }

  String measure() {
    return measure;
  }

  RunningCost runningCost() {
    return runningCost;
  }

  Totals finished() {
    return finished;
  }

  int finishedRuns() {
    return finished.runs();
  }

  int unfinishedRuns() {
    return unfinished;
  }
}
