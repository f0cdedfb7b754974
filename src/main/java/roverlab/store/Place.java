package roverlab.store;

/** Where a run takes place. */
public enum Place {
  SIMULATOR,
  ROBOT
}
