package roverlab.learn;

import java.util.Arrays;
import java.util.Objects;
import roverlab.core.Hold;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Shape;

/** The scripted baseline of reach-the-wall: it is told the goal, and goes straight there. */
final class GoalSeeker implements FixedPolicy {
  /** On this task an action is one whole move, whatever the hold says. */
  static final Hold ONE_MOVE = new Hold.Fixed(0.5);

  private final Shape.Goal goal;

  GoalSeeker(Shape shape) {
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
  public Hold hold() {
    return ONE_MOVE;
  }

  @Override
  public void chances(Readings at, double[] into) {
    Arrays.fill(into, 0);
    into[towardsGoal(at)] = 1;
  }
}
