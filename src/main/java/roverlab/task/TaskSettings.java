package roverlab.task;

import java.util.Map;
import java.util.Set;
import roverlab.core.Body;
import roverlab.core.Environment;
import roverlab.core.RewardForm;
import roverlab.core.Sense;
import roverlab.core.Shape;
import roverlab.settings.OneOf;

/** A task with all its settings. */
@OneOf({WallAvoidance.class, ReachWall.class})
public interface TaskSettings {
  Shape shape();

  Environment simulate(long seed, RewardForm rewardForm);

  /** The form of this task that a robot runs, which may have other actions. */
  default TaskSettings forRobot() {
    return this;
  }

  /** What a robot must sense to run it. Refuses settings that only a simulator can honour. */
  Set<Sense> needs();

  Environment on(Body robot, long seed, RewardForm rewardForm);

  /** The run's length: minutes or episodes, by its {@link Shape#axis}. */
  double length();

  /** Robot seconds that a run takes: exact for minutes, a rough guess for episodes. */
  double expectedSeconds();

  /** What the page draws around the robot, as JSON-ready values; {@code kind} names the drawing. */
  Map<String, Object> scene();
}
