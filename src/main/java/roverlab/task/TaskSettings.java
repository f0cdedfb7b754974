package roverlab.task;

import java.util.List;
import java.util.Map;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.Environment;
import roverlab.core.RunningCost;
import roverlab.core.Shape;
import roverlab.settings.OneOf;
import roverlab.settings.Settings;
import roverlab.sim.SimulatedRover;

/** A task with all its settings. Listing a record here puts it in the forms, plans and schema. */
@OneOf({WallAvoidance.class, ReachWall.class, CustomTask.class})
public interface TaskSettings {
  /** The task that is offered first, with its defaults. */
  static TaskSettings usual() {
    return Settings.defaults(WallAvoidance.class);
  }

  Shape shape();

  default Environment simulate(long seed, RunningCost runningCost) {
    return on(simulatedRover(seed), seed, runningCost);
  }

  /** A simulated robot for this task, at its start: what a rehearsal puts behind the pins. */
  SimulatedRover simulatedRover(long seed);

  /** The form of this task that a robot runs, which may have other actions. */
  default TaskSettings forRobot() {
    return this;
  }

  /** What a robot must sense to run it. Refuses settings that only a simulator can honour. */
  List<Channel> needs();

  Environment on(Body robot, long seed, RunningCost runningCost);

  /** The run's length: minutes or episodes, by its {@link Shape#axis}. */
  default double length() {
    return expectedSeconds() / 60;
  }

  /**
   * What its score is made of, if its settings can change that. Totals compare only where it is
   * equal.
   */
  default String scoring() {
    return "";
  }

  /** Robot seconds that a run takes: exact for minutes, a rough guess for episodes. */
  double expectedSeconds();

  /** What the page draws around the robot, as JSON-ready values; {@code kind} names the drawing. */
  default Map<String, Object> scene() {
    return simulatedRover(0).scene();
  }
}
