package roverlab.learn.auto;

import java.util.Arrays;
import java.util.Map;
import roverlab.core.Policy;
import roverlab.learn.beams.TwoBeams;

/**
 * What a second of life has cost under each {@link Reflex}, and which one to follow next.
 *
 * <p>A reflex's estimate starts from a hopeful guess: that it never touches a wall, and spends a
 * little more on its motors than the thriftiest so far. So others are tried while the present one
 * pays for contacts or wastes its motors, and no longer.
 */
final class ReflexCosts {
  /** The guess weighs as much as this much experience. */
  private static final double GUESS_SECONDS = 20;

  // The guess is dearer by these shares for each step of caution, and for using two actions.
  private static final double CAUTION_SURCHARGE = 0.15;
  private static final double TWO_ACTION_SURCHARGE = 0.3;

  /** No guess has the robot spend more than this share of its time on getting clear. */
  private static final double MOST_ESCAPING = 0.25;

  /** Added to a reflex's motor cost before it sets the standard, so that one lucky try cannot. */
  private static final double LUCK = 2;

  /** Another reflex takes over only if it promises to cost less than this share. */
  private static final double WORTH_SWITCHING = 0.9;

  private static final double MEMORY_SECONDS = 1800;

  // A CUSUM test: once a reflex is familiar, motor cost beyond so many times the usual adds up to
  // an alarm. The robot has then changed, and what was measured no longer holds.
  private static final double FAMILIAR_SECONDS = 60;
  private static final double TOLERATED_TIMES = 3;
  private static final double ALARM = 6;

  private final double[] seconds = new double[Reflex.ALL.size()];
  private final double[] motorCost = new double[seconds.length];
  private final double[] contactCost = new double[seconds.length];
  private final double[] actionGuess = new double[TwoBeams.ACTIONS];
  private double unfadedSeconds;
  private double excess;

  void add(Reflex reflex, double duration, double motors, double contacts) {
    int id = reflex.id();
    excess =
        seconds[id] < FAMILIAR_SECONDS
            ? 0
            : Math.max(
                0, excess + motors - TOLERATED_TIMES * duration * motorCost[id] / seconds[id]);
    if (excess > ALARM) {
      forget();
      motorCost[id] = excess;
    }
    seconds[id] += duration;
    motorCost[id] += motors;
    contactCost[id] += contacts;
    unfadedSeconds += duration;
  }

  void forget() {
    Arrays.fill(seconds, 0);
    Arrays.fill(motorCost, 0);
    Arrays.fill(contactCost, 0);
  }

  /**
   * The most promising reflex.
   *
   * @param actions those that it may use; of equals, the earlier is taken
   * @param escapeRate the least that a second of such an action is known to cost
   */
  Reflex choose(Reflex present, int[] actions, double escapeRate) {
    fade();
    guessByAction(MOST_ESCAPING * escapeRate);
    Reflex best = present;
    double least = Double.POSITIVE_INFINITY;
    for (int caution = 0; caution < Reflex.CAUTIONS; caution++) {
      for (int onLeft : actions) {
        for (int onRight : actions) {
          Reflex reflex = Reflex.of(onLeft, onRight, caution);
          double estimate = estimate(reflex) * (reflex.id() == present.id() ? WORTH_SWITCHING : 1);
          if (estimate < least) {
            least = estimate;
            best = reflex;
          }
        }
      }
    }
    return best;
  }

  /** The reflex that it has trusted longest, or {@code otherwise} if it has followed none. */
  Reflex mostFollowed(Reflex otherwise) {
    Reflex most = otherwise;
    for (Reflex reflex : Reflex.ALL) {
      most = seconds[reflex.id()] > seconds[most.id()] ? reflex : most;
    }
    return most;
  }

  private double estimate(Reflex reflex) {
    double surcharge =
        CAUTION_SURCHARGE * reflex.caution()
            + (reflex.onLeft() == reflex.onRight() ? 0 : TWO_ACTION_SURCHARGE);
    double guess =
        (1 + surcharge) * Math.max(actionGuess[reflex.onLeft()], actionGuess[reflex.onRight()]);
    int id = reflex.id();
    return (motorCost[id] + contactCost[id] + GUESS_SECONDS * guess)
        / (seconds[id] + GUESS_SECONDS);
  }

  /** An action that has wasted its motors at one caution will do so at any, and in any pair. */
  private void guessByAction(double ceiling) {
    double standard = ceiling;
    for (int id = 0; id < seconds.length; id++) {
      if (seconds[id] > 0) {
        standard = Math.min(standard, (motorCost[id] + LUCK) / seconds[id]);
      }
    }
    for (int action = 0; action < actionGuess.length; action++) {
      double cost = GUESS_SECONDS * standard;
      double time = GUESS_SECONDS;
      for (int caution = 0; caution < Reflex.CAUTIONS; caution++) {
        int id = Reflex.of(action, action, caution).id();
        cost += motorCost[id];
        time += seconds[id];
      }
      actionGuess[action] = Math.max(standard, cost / time);
    }
  }

  private void fade() {
    double kept = 1 / (1 + unfadedSeconds / MEMORY_SECONDS);
    unfadedSeconds = 0;
    for (int id = 0; id < seconds.length; id++) {
      seconds[id] *= kept;
      motorCost[id] *= kept;
      contactCost[id] *= kept;
    }
  }

  void save(Map<String, double[]> tables) {
    tables.put("reflexSeconds", seconds.clone());
    tables.put("reflexMotorCost", motorCost.clone());
    tables.put("reflexContactCost", contactCost.clone());
  }

  void restore(Policy policy) {
    policy.copyInto("reflexSeconds", seconds);
    policy.copyInto("reflexMotorCost", motorCost);
    policy.copyInto("reflexContactCost", contactCost);
  }
}
