package roverlab.core;

import java.util.List;

/** A learner that can show its numbers, for a student to follow. */
public interface Explained {
  /** Does just what {@link Learner#learn} does, and gives the sums, in order. */
  List<Equation> learnAloud(Readings before, int action, Outcome outcome, Readings after);

  /** What it has learned of these readings, by {@link #valueNames}. It must change nothing. */
  double[] values(Readings at);

  default List<String> valueNames(Shape shape) {
    return shape.actions();
  }

  /**
   * A flat table, read row by row.
   *
   * @param rows empty if it is a single row
   * @param columns empty if its numbers have no names
   */
  record TableLabel(Text about, List<String> rows, List<String> columns) {}
}
