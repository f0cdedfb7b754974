package roverlab.learn.baseline;

import java.util.Arrays;
import roverlab.core.ActionLength;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.RunningCost;
import roverlab.learn.beams.TwoBeams;
import roverlab.learn.beams.UntilBlocked;
import roverlab.learn.beams.UntilClear;

/**
 * Wall avoidance by rule: go forward, and on seeing or touching anything turn until it is clear.
 */
public final class ScriptedAvoider implements FixedPolicy {
  /** Even with nothing new it decides again after this long, so that the page keeps moving. */
  private static final double LONGEST_SECONDS = 3;

  /** Which way the robot turns from a wall. */
  public enum Turn {
    LEFT,
    RIGHT,
    AWAY
  }

  /** How long it turns: once clear, at least after a contact, and at least for any reason. */
  public record Rule(Turn turn, double clearSeconds, double contactSeconds, double minSeconds) {}

  private final Rule rule;
  private final ActionLength forward =
      new UntilBlocked(ActionLength.SHORTEST_SECONDS, LONGEST_SECONDS);
  private final UntilClear turn = new UntilClear();
  private ActionLength actionLength = forward;

  public ScriptedAvoider(Rule rule) {
    this.rule = rule;
  }

  @Override
  public int choose(Readings now, Outcome last) {
    int action = action(now, last.contact);
    double least = Math.max(rule.minSeconds(), last.contact ? rule.contactSeconds() : 0);
    actionLength =
        action == TwoBeams.FORWARD
            ? forward
            : turn.begin(rule.clearSeconds(), least, least + LONGEST_SECONDS + rule.clearSeconds());
    return action;
  }

  private int action(Readings now, boolean contact) {
    int observation = TwoBeams.observation(now);
    if (observation == TwoBeams.SEES_NOTHING && !contact) {
      return TwoBeams.FORWARD;
    }
    return switch (rule.turn()) {
      case LEFT -> TwoBeams.LEFT;
      case RIGHT -> TwoBeams.RIGHT;
      case AWAY -> observation == TwoBeams.SEES_LEFT ? TwoBeams.RIGHT : TwoBeams.LEFT;
    };
  }

  @Override
  public ActionLength actionLength() {
    return actionLength;
  }

  @Override
  public void chances(Readings at, double[] into) {
    Arrays.fill(into, 0);
    into[action(at, false)] = 1;
  }

  @Override
  public RunningCost runningCost() {
    return RunningCost.PER_SECOND;
  }
}
