package roverlab.learn.baseline;

import java.util.Arrays;
import java.util.Objects;
import roverlab.core.ActionLength;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Shape;

/** The scripted baseline of reach-the-wall: it is told the goal, and goes straight there. */
public final class GoalSeeker implements FixedPolicy {

  private final Shape.Goal goal;

  public GoalSeeker(Shape shape) {
    goal = Objects.requireNonNull(shape.goal());
  }

  @Override
  public int choose(Readings now, Outcome last) {
    return towardsGoal(now);
  }

  private int towardsGoal(Readings now) {
    return now.levels[goal.sensor()] < goal.level() ? goal.raisingAction() : goal.loweringAction();
  }

  @Override
  public ActionLength actionLength() {
    return ActionLength.USUAL;
  }

  @Override
  public void chances(Readings at, double[] into) {
    Arrays.fill(into, 0);
    into[towardsGoal(at)] = 1;
  }
}
