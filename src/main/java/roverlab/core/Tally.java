package roverlab.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A run's sums per minute or per episode. A step counts in the minute where it began, so a bin
 * never changes once the next has opened.
 */
public final class Tally {
  /** Keeps a step that begins on the minute, give or take rounding, out of the minute before. */
  private static final double ROUNDING_SECONDS = 1e-6;

  /** One minute or one episode. */
  public static final class Bin {
    public int steps;
    public double score;
    public double reward;
    public int contacts;
    public double metres;

    /** An episode that ended short of its goal. */
    public boolean cutOff;

    /** Seconds spent on each action, as performed. */
    public final double[] actionSeconds;

    Bin(int actions) {
      actionSeconds = new double[actions];
    }
  }

  private final boolean byMinute;
  private final boolean countsActions;
  private final int actions;
  private final List<Bin> bins = new ArrayList<>();
  private Bin open;
  private double nextBinAt;
  private double seconds;
  private long steps;

  public Tally(Shape shape) {
    byMinute = shape.axis() == Shape.Axis.MINUTE;
    countsActions = shape.objective() == Shape.Objective.ACTIONS;
    actions = shape.actions().size();
    open = new Bin(actions);
  }

  public void add(Outcome outcome) {
    while (seconds >= nextBinAt) {
      open = new Bin(actions);
      bins.add(open);
      nextBinAt = byMinute ? 60.0 * bins.size() - ROUNDING_SECONDS : Double.POSITIVE_INFINITY;
    }
    Bin bin = open;
    bin.steps++;
    bin.score += outcome.score;
    bin.reward += outcome.totalReward();
    bin.contacts += outcome.contacts;
    bin.metres += outcome.metres;
    bin.actionSeconds[outcome.performed] += outcome.seconds;
    seconds = outcome.endsAt;
    steps++;
    if (!byMinute && outcome.ending != Outcome.Ending.NONE) {
      nextBinAt = 0;
      bin.cutOff = outcome.ending == Outcome.Ending.CUT;
    }
  }

  public List<Bin> bins() {
    return Collections.unmodifiableList(bins);
  }

  public long steps() {
    return steps;
  }

  public double seconds() {
    return seconds;
  }

  /** Whether the last minute or episode is still incomplete. */
  public boolean endsPartial() {
    return seconds < nextBinAt;
  }

  /** The learner-independent measure of one bin. */
  public double curveValue(Bin bin) {
    return countsActions ? bin.steps : bin.score;
  }
}
