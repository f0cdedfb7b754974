package roverlab.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import roverlab.core.ControlLoop;
import roverlab.core.Environment;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.learn.importance.RegressionImportance;
import roverlab.settings.Settings;
import roverlab.task.ReachWall;

/** Runs reach-the-wall through the real loop, from settings as a plan would give them. */
public final class ReachRun {
  private ReachRun() {}

  /** Quotes may be single: {@code task("'target': 5")}. */
  public static ReachWall task(String settings) {
    return Settings.read(ReachWall.class, "{" + settings.replace('\'', '"') + "}");
  }

  public static LearnerSettings learner(String type, String settings) {
    return Settings.read(
        LearnerSettings.class, ("{'type': '" + type + "', " + settings + "}").replace('\'', '"'));
  }

  public static LearnerSettings learner(String type) {
    return learner(type, "");
  }

  public static ControlLoop start(ReachWall task, LearnerSettings learner, long seed) {
    return start(task.shape(), task.simulate(seed, RunningCost.PER_STEP), learner, seed);
  }

  public static ControlLoop start(
      Shape shape, Environment world, LearnerSettings learner, long seed) {
    return new ControlLoop(
        shape,
        world,
        learner.create(shape, Rng.learner(seed), true),
        RegressionImportance.fallback(shape),
        true);
  }

  public static ControlLoop finish(ControlLoop loop) {
    boolean going = true;
    while (going) {
      going = loop.step();
    }
    return loop;
  }

  public static List<Step> steps(ControlLoop loop) {
    List<Step> steps = new ArrayList<>();
    while (loop.step()) {
      steps.add(loop.lastStep());
    }
    return steps;
  }

  public static Stream<ControlLoop> seeds(ReachWall task, LearnerSettings learner, int count) {
    return LongStream.rangeClosed(1, count).mapToObj(seed -> finish(start(task, learner, seed)));
  }

  /** Whether the goal's sensor ended with all its levels, and every other with one. */
  public static boolean statesAreRight(ReachWall task, ControlLoop run) {
    Shape shape = task.shape();
    return IntStream.range(0, shape.sensors().size())
        .allMatch(
            sensor ->
                run.importance().states(sensor) == (sensor == shape.goal().sensor() ? 11 : 1));
  }

  public static double meanActions(ReachWall task, LearnerSettings learner, int seeds) {
    return seeds(task, learner, seeds)
        .mapToLong(loop -> loop.tally().steps())
        .average()
        .orElseThrow();
  }
}
