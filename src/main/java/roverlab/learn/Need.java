package roverlab.learn;

import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.beams.TwoBeams;

/** Something that a learner needs of a task. */
public enum Need {
  LISTED_ACTIONS,
  WHEEL_ACTIONS,
  TWO_BEAMS,
  GOAL_TO_REACH,
  KNOWN_RULE;

  public boolean isMetBy(Shape shape) {
    return switch (this) {
      case LISTED_ACTIONS -> !shape.continuous();
      case WHEEL_ACTIONS -> shape.driving() != null;
      case TWO_BEAMS -> TwoBeams.fits(shape);
      case GOAL_TO_REACH -> shape.objective() == Shape.Objective.ACTIONS;
      case KNOWN_RULE -> TwoBeams.fits(shape) || shape.goal() != null;
    };
  }

  public Text text() {
    return switch (this) {
      case LISTED_ACTIONS -> Text.of("a list of actions to choose from");
      case WHEEL_ACTIONS -> Text.of("actions that are wheel speeds");
      case TWO_BEAMS ->
          Text.of("a robot with two beams, whose actions last as long as the learner likes");
      case GOAL_TO_REACH -> Text.of("a task that counts the actions to a goal");
      case KNOWN_RULE -> Text.of("a task that it has a rule for");
    };
  }
}
