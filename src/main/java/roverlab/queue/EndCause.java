package roverlab.queue;

/** Why a run gave the robot back. */
public enum EndCause {
  FINISHED,
  /** The owner's limit on an operator's run. */
  RUN_LIMIT,
  MOTOR_BUDGET,
  /** An operator stopped a single run of their own, or a script ended or neglected its run. */
  OWN_STOP,
  /** Its student signed out or was removed, or the class ended. */
  LEFT,
  /** The emergency stop, the owner, the unwatched limit, or a cancelled study. */
  STOPPED,
  FAILED;

  /**
   * Whether the next run may follow without the owner. Unattended, not after a person's stop: the
   * robot would set off again as they reach for it.
   */
  boolean isOrdinary(boolean unattended) {
    return switch (this) {
      case FINISHED, RUN_LIMIT -> true;
      case OWN_STOP, LEFT -> !unattended;
      case MOTOR_BUDGET, STOPPED, FAILED -> false;
    };
  }
}
