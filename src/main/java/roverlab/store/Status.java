package roverlab.store;

/** Where a run or a study stands. */
public enum Status {
  QUEUED,
  RUNNING,
  FINISHED,
  STOPPED,
  FAILED,
  /** Its process died; all but the last second is kept. */
  INTERRUPTED;

  public boolean hasEnded() {
    return this != QUEUED && this != RUNNING;
  }
}
