package roverlab.learn.table;

/** Q(s, ·) for one state. It keeps track of its best action, so that most steps need no search. */
public final class ActionValues {
  static final int TIED = -1;

  final double[] values;
  final int[] updates;

  /** The one best action, or TIED. */
  int leader;

  private double max;
  private double runnerUp;

  ActionValues(double[] values, int[] updates) {
    this.values = values;
    this.updates = updates;
    rank();
  }

  public double of(int action) {
    return values[action];
  }

  public double[] copy() {
    return values.clone();
  }

  public double max() {
    return max;
  }

  /** How often the action's value has been set. */
  public int updates(int action) {
    return updates[action];
  }

  public void set(int action, double value) {
    values[action] = value;
    updates[action]++;
    if (action == leader && value > runnerUp) {
      max = value;
    } else {
      rank();
    }
  }

  private void rank() {
    int first = 0;
    double most = values[0];
    double second = Double.NEGATIVE_INFINITY;
    for (int action = 1; action < values.length; action++) {
      double value = values[action];
      first = value > most ? action : first;
      second = Math.max(second, Math.min(most, value));
      most = Math.max(most, value);
    }
    max = most;
    runnerUp = second;
    leader = most > second ? first : TIED;
  }
}
