package roverlab.learn.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Notices that the robot earns little and is back where it just was: lost off a line, pushing at
 * something that it cannot see, or turning to and fro.
 */
final class Stuck {
  /** A visit is compared with the last few, but for the very latest, which are always near. */
  private static final int COMPARED = 8;

  private static final int SKIPPED = 4;

  /** A squared distance, as the kernel measures it. */
  private static final double NEAR = 0.004;

  /** Against a wall the readings are small, where the root in {@link Inputs} widens their noise. */
  private static final double NEAR_WHEN_BAD = 0.04;

  /** Each return counts one up and any other step one down, to at most RELIEF past PATIENCE. */
  private static final double PATIENCE = 20;

  private static final double RELIEF = 4;

  private final Rewards rewards;
  private final int sensors;
  private final Deque<Visit> latest = new ArrayDeque<>();
  private double steps;

  Stuck(Rewards rewards, int sensors) {
    this.rewards = rewards;
    this.sensors = sensors;
  }

  /** Whether it is stuck, given each visit in turn. */
  boolean isAt(Visit now, @Nullable Visit before, Kernel kernel) {
    if (before == null || rewards.isGood(before.reward)) {
      latest.clear();
      steps = 0;
    }
    double near = before != null && rewards.isBad(before.reward) ? NEAR_WHEN_BAD : NEAR;
    boolean back =
        latest.stream()
            .skip(SKIPPED)
            .anyMatch(then -> kernel.distance(now.inputs, then.inputs, sensors) < near);
    steps = Math.clamp(steps + (back ? 1 : -1), 0, PATIENCE + RELIEF);
    latest.addFirst(now);
    if (latest.size() > COMPARED) {
      latest.removeLast();
    }
    return steps > PATIENCE;
  }
}
