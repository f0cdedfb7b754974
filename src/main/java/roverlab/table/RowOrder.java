package roverlab.table;

/** What the order of a table's rows means. */
public enum RowOrder {
  /** Each row was logged after the one above it. */
  TIME,
  /** Nothing: they are separate trials, or have been sorted or shuffled. */
  INDEPENDENT
}
