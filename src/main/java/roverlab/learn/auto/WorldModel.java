package roverlab.learn.auto;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Outcome;
import roverlab.learn.table.StateIndex;

/**
 * Counts of where each action has led from each state, and the values that follow from them. A
 * state is the levels of the sensors in use.
 *
 * <p>Values are mean rewards per step, discounted, on a scale from the worst reward seen (0) to the
 * best (1). Reaching the goal is worth its reward for ever: otherwise a task that pays for every
 * step would teach the robot never to finish.
 */
final class WorldModel {
  /** The discount over a move of average length is 1/(1 + this), or 0.95. */
  private static final double IMPATIENCE = 1 / 0.95 - 1;

  /** Above the best reward, so that an untried action is worth a walk of a dozen steps. */
  private static final double PROMISING = 2;

  /** Bounds the planning in one step, however many states there are. */
  private static final int BACKUPS_PER_STEP = 128;

  private static final double SETTLED = 1e-4;
  private static final int MOST_SWEEPS = 200;

  /** Outcomes beyond this many for one action are rare ones, and count as staying put. */
  private static final int MOST_SUCCESSORS = 16;

  private final int[] stateCounts;
  private final int actions;
  private final boolean exploring;
  private final StateIndex index;
  private final int[] state;
  private final List<Place> places = new ArrayList<>();
  private double worstReward = Double.POSITIVE_INFINITY;
  private double bestReward = Double.NEGATIVE_INFINITY;
  private double seconds;
  private long steps;
  private int triesWanted = 1;
  private int nextBackup;

  /** A sensor is in use if it has more than one state. */
  WorldModel(int[] stateCounts, int actions, boolean exploring) {
    this.stateCounts = stateCounts.clone();
    this.actions = actions;
    this.exploring = exploring;
    this.index = new StateIndex(stateCounts);
    this.state = new int[stateCounts.length];
  }

  boolean has(int[] counts) {
    return Arrays.equals(stateCounts, counts);
  }

  /** An action counts as untried until it has been tried this often in that state. */
  void wantTries(int tries) {
    triesWanted = tries;
  }

  void add(Transition step) {
    worstReward = Math.min(worstReward, step.reward);
    bestReward = Math.max(bestReward, step.reward);
    Place from = place(step.before);
    Tried tried = Objects.requireNonNullElseGet(from.tried[step.action], Tried::new);
    from.tried[step.action] = tried;
    tried.times++;
    tried.seconds += step.seconds;
    seconds += step.seconds;
    steps++;
    // Of two moves that do the same, the quicker is then worth more.
    double length = seconds > 0 ? (tried.seconds / tried.times) / (seconds / (double) steps) : 1;
    tried.discount = 1 / (1 + IMPATIENCE * Math.clamp(length, 0.1, 10));
    if (step.ending == Outcome.Ending.GOAL) {
      tried.goals++;
      tried.goalReward += step.reward;
    } else {
      tried.stepReward += step.reward;
      tried.ledTo(place(step.after), from);
    }
  }

  /** Value iteration, newest state first, until nothing changes or the step's share is spent. */
  void plan() {
    int unchanged = 0;
    for (int backup = 0; backup < BACKUPS_PER_STEP && unchanged < places.size(); backup++) {
      nextBackup = (nextBackup == 0 ? places.size() : nextBackup) - 1;
      unchanged = places.get(nextBackup).backUp() < SETTLED ? unchanged + 1 : 0;
    }
  }

  /** For a model made from many steps at once. */
  void planInFull() {
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      double change = 0;
      for (Place place : places.reversed()) {
        change = Math.max(change, place.backUp());
      }
      if (change < SETTLED) {
        return;
      }
    }
  }

  void read(int[] levels, double[] into) {
    int row = index.find(stateOf(levels));
    for (int action = 0; action < actions; action++) {
      into[action] = row == StateIndex.ABSENT ? 0 : places.get(row).worth(action);
    }
  }

  private Place place(int[] levels) {
    int row = index.findOrAdd(stateOf(levels));
    if (row == places.size()) {
      places.add(new Place());
    }
    return places.get(row);
  }

  private int[] stateOf(int[] levels) {
    Arrays.setAll(state, sensor -> stateCounts[sensor] > 1 ? levels[sensor] : 0);
    return state;
  }

  private double untriedWorth() {
    return exploring ? PROMISING : -1;
  }

  /** The sum of so many rewards, on the scale of values. */
  private double scaled(double rewards, int count) {
    return bestReward > worstReward
        ? (rewards - count * worstReward) / (bestReward - worstReward)
        : 0;
  }

  /** One state. */
  private final class Place {
    final @Nullable Tried[] tried = new @Nullable Tried[actions];
    double value = untriedWorth();

    /** Returns how much the value changed. */
    double backUp() {
      double was = value;
      double best = Double.NEGATIVE_INFINITY;
      for (int action = 0; action < actions; action++) {
        best = Math.max(best, worth(action));
      }
      value = best;
      return Math.abs(value - was);
    }

    /** The value of repeating an action until it leads elsewhere, and then doing the best. */
    double worth(int action) {
      Tried it = tried[action];
      if (it == null || it.times < (exploring ? triesWanted : 1)) {
        return untriedWorth();
      }
      double sum =
          scaled(it.goalReward, it.goals)
              + (1 - it.discount) * scaled(it.stepReward, it.times - it.goals);
      for (int i = 0; i < it.successors.length; i++) {
        sum += it.discount * it.counts[i] * it.successors[i].value;
      }
      return sum / (it.times - it.discount * it.stays);
    }
  }

  /** What one action has done in one state. */
  private static final class Tried {
    private static final Place[] NOWHERE = {};
    private static final int[] NEVER = {};

    int times;
    int goals;
    int stays;
    double seconds;
    double discount;
    double goalReward;
    double stepReward;
    Place[] successors = NOWHERE;
    int[] counts = NEVER;

    @SuppressWarnings("ReferenceEquality") // Each state has one Place.
    void ledTo(Place next, Place from) {
      int known = Arrays.asList(successors).indexOf(next);
      if (known >= 0) {
        counts[known]++;
      } else if (next == from || successors.length == MOST_SUCCESSORS) {
        stays++;
      } else {
        successors = Arrays.copyOf(successors, successors.length + 1);
        counts = Arrays.copyOf(counts, successors.length);
        successors[counts.length - 1] = next;
        counts[counts.length - 1] = 1;
      }
    }
  }
}
