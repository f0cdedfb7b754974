package roverlab.learn.auto;

import java.util.Arrays;
import java.util.Map;
import roverlab.core.Policy;
import roverlab.core.Rng;
import roverlab.learn.beams.TwoBeams;

/** What a second of each action costs, as the reward shows it, and so which one to cruise with. */
final class ActionRates {
  private static final double UNKNOWN = -1;

  /** A rate that moves by more than this shows that the actions have been rewired. */
  private static final double TOLERANCE = 0.5;

  private final double[] rates = new double[TwoBeams.ACTIONS];

  /** Breaks ties. It is drawn at random, so that nothing follows from an action's number. */
  private final int[] order;

  private final int[] escapes = new int[rates.length - 1];
  private int cruise;

  ActionRates(Rng rng) {
    order = rng.order(rates.length);
    Arrays.fill(rates, UNKNOWN);
    rank();
  }

  /** Notes a measured rate; true if it contradicts the earlier ones, which are then dropped. */
  boolean measure(int action, double rate) {
    boolean rewired = isKnown(action) && Math.abs(rate - rates[action]) > TOLERANCE;
    if (rewired) {
      Arrays.fill(rates, UNKNOWN);
    }
    if (!isKnown(action)) {
      rates[action] = Math.max(0, rate);
      rank();
    }
    return rewired;
  }

  boolean isKnown(int action) {
    return rates[action] != UNKNOWN;
  }

  /** An untried action is hoped to be free. */
  double of(int action) {
    return Math.max(0, rates[action]);
  }

  /** The cheapest action. */
  int cruise() {
    return cruise;
  }

  /** All the others. The array is shared. */
  int[] escapes() {
    return escapes;
  }

  /** The least known rate of an escape, or 0 if none is known. */
  double escapeRate() {
    double least = 0;
    for (int action : escapes) {
      if (isKnown(action) && (least == 0 || rates[action] < least)) {
        least = rates[action];
      }
    }
    return least;
  }

  private void rank() {
    cruise = order[0];
    for (int action : order) {
      if (of(action) < of(cruise) || (rates[action] == 0 && !isKnown(cruise))) {
        cruise = action;
      }
    }
    int count = 0;
    for (int action : order) {
      if (action != cruise) {
        escapes[count++] = action;
      }
    }
  }

  void save(Map<String, double[]> tables) {
    tables.put("actionRates", rates.clone());
  }

  void restore(Policy policy) {
    policy.copyInto("actionRates", rates);
    rank();
  }
}
