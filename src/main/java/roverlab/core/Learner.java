package roverlab.core;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses actions and learns from them. It knows nothing of clocks, threads, files or pages. */
public interface Learner {
  /**
   * Picks the next action.
   *
   * @param last what came of the previous action; all zero at the start of an episode
   */
  int choose(Readings now, Outcome last);

  /** The speeds of the action just chosen. Asked only where {@link Shape#continuous}. */
  default Wheels wheels() {
    return Wheels.STOP;
  }

  /** When the action just chosen ends, unless the task decides that. */
  ActionLength actionLength();

  /** Not called when a policy is only being evaluated. */
  void learn(Readings before, int action, Outcome outcome, Readings after);

  /** The chance of each action at these readings, for the page. It must change nothing. */
  void chances(Readings at, double[] into);

  /** A copy of what has been learned. */
  Policy policy();

  /** What the tables of a {@link #policy} hold, by their names. */
  default Map<String, Explained.TableLabel> labels(Shape shape, Policy policy) {
    return Map.of();
  }

  /** Starts from what another run of this kind of learner learned. */
  void restore(Policy policy);

  default RunningCost runningCost() {
    return RunningCost.PER_STEP;
  }

  /** The measure that this learner builds on and updates itself, if any. */
  default @Nullable Importance importance() {
    return null;
  }
}
