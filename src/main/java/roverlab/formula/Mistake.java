package roverlab.formula;

import roverlab.core.Text;

/** What is wrong with a formula, and where. */
public final class Mistake extends RuntimeException {
  private final int start;
  private final int end;
  private final transient Text problem;

  Mistake(int start, int end, Text problem) {
    super(problem.toString(), null, false, false);
    this.start = start;
    this.end = end;
    this.problem = problem;
  }

  /** The part at fault runs from this index of the formula's text to just before {@link #end}. */
  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  /** The problem with its place, which counts from 1. */
  public Text text() {
    return Text.of("at character {0}: {1}", start + 1, problem);
  }
}
