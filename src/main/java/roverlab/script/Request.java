package roverlab.script;

import org.jspecify.annotations.Nullable;

/**
 * A script's request, already checked, and how it wants the answer.
 *
 * @param actions one number for each environment, or two wheel speeds for each; null for a reset
 * @param levels observations are levels, not raw readings
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Request(
    double @Nullable [] actions, Autoreset autoreset, boolean levels, boolean poses) {
  /** When an environment whose episode has ended begins its next, as in Gymnasium. */
  public enum Autoreset {
    /** When the script resets. */
    NONE,
    /** At the next step, whose action is ignored. */
    NEXT_STEP,
    /** At once; the observation that ended the episode is sent apart. */
    SAME_STEP
  }
}
