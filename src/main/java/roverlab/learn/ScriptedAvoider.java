package roverlab.learn;

import java.util.Arrays;
import roverlab.core.Hold;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.RewardForm;

/**
 * Wall avoidance by rule: go forward, and on seeing or touching anything turn until it is clear.
 */
final class ScriptedAvoider implements FixedPolicy {
  /** Even with nothing new it decides again after this long, so that the page keeps moving. */
  private static final double LONGEST_SECONDS = 3;

  private final ScriptedSettings settings;
  private final Hold forward = new UntilBlocked(Avoidance.SHORTEST_SECONDS, LONGEST_SECONDS);
  private final UntilClear turn = new UntilClear();
  private Hold hold = forward;

  ScriptedAvoider(ScriptedSettings settings) {
    this.settings = settings;
  }

  @Override
  public int choose(Readings now, Outcome last) {
    int action = action(now, last.contact);
    double least = Math.max(settings.minSeconds(), last.contact ? settings.contactSeconds() : 0);
    hold =
        action == Avoidance.FORWARD
            ? forward
            : turn.begin(
                settings.clearSeconds(), least, least + LONGEST_SECONDS + settings.clearSeconds());
    return action;
  }

  private int action(Readings now, boolean contact) {
    int observation = Avoidance.observation(now);
    if (observation == Avoidance.SEES_NOTHING && !contact) {
      return Avoidance.FORWARD;
    }
    return switch (settings.turn()) {
      case LEFT -> Avoidance.LEFT;
      case RIGHT -> Avoidance.RIGHT;
      case AWAY -> observation == Avoidance.SEES_LEFT ? Avoidance.RIGHT : Avoidance.LEFT;
    };
  }

  @Override
  public Hold hold() {
    return hold;
  }

  @Override
  public void chances(Readings at, double[] into) {
    Arrays.fill(into, 0);
    into[action(at, false)] = 1;
  }

  @Override
  public RewardForm rewardForm() {
    return RewardForm.PER_SECOND;
  }
}
