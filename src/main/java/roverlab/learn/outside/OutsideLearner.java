package roverlab.learn.outside;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.core.Wheels;

/**
 * Does what a script has decided. The learning happens in that script, so there is no policy here.
 */
public final class OutsideLearner implements Learner {
  private static final int UNDECIDED = -1;

  private final ActionLength length;
  private int action = UNDECIDED;
  private Wheels wheels = Wheels.STOP;

  public OutsideLearner(ActionLength length) {
    this.length = length;
  }

  /** Why nothing but a script can start or repeat such a run. */
  public static Refusal needsAScript() {
    return Refusal.badField(
        "learner.type",
        Text.of(
            "outside is a script's own learner. Start it from that script: see the Python page"));
  }

  /** For the next step; {@code speeds} are null unless actions are continuous. */
  public void decide(int next, @Nullable Wheels speeds) {
    action = next;
    wheels = speeds == null ? Wheels.STOP : speeds;
  }

  @Override
  public int choose(Readings now, Outcome last) {
    if (action == UNDECIDED) {
      throw needsAScript();
    }
    return action;
  }

  @Override
  public Wheels wheels() {
    return wheels;
  }

  @Override
  public ActionLength actionLength() {
    return length;
  }

  @Override
  public void learn(Readings before, int chosen, Outcome outcome, Readings after) {}

  @Override
  public void chances(Readings at, double[] into) {
    Arrays.fill(into, 1.0 / into.length);
  }

  @Override
  public Policy policy() {
    return Policy.EMPTY;
  }

  @Override
  public void restore(Policy policy) {}
}
