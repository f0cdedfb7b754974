package roverlab.core;

/** Ends a run early from wherever the cause is seen: a stop, a flat battery, a full disk. */
public final class RunEnded extends RuntimeException {
  private final boolean failure;
  private final transient Text reason;

  private RunEnded(boolean failure, Text reason) {
    super(reason.toString());
    this.failure = failure;
    this.reason = reason;
  }

  /** Someone, or a limit that they set, wanted it to end. */
  public static RunEnded stopped(Text reason) {
    return new RunEnded(false, reason);
  }

  public static RunEnded failed(Text reason) {
    return new RunEnded(true, reason);
  }

  public boolean isFailure() {
    return failure;
  }

  public Text reason() {
    return reason;
  }
}
