package roverlab.fit.effects;

/** How a log's rows relate to each other. */
public enum Timing {
  /** Their order means nothing. */
  INDEPENDENT,
  /** Each comes after the one above. */
  SERIES,
  /** A series in which a row's reward may be for an action, whose outcome the next row reads. */
  ACTIONS
}
