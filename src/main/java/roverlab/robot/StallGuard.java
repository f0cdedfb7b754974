package roverlab.robot;

import roverlab.core.RunEnded;
import roverlab.core.Text;

/** Decides when a robot that keeps pushing must back off, and when that has failed too often. */
final class StallGuard {
  static final String EVENT = "backed-off";
  static final double BACK_OFF_SECONDS = 0.4;
  private static final int MOST_FAILURES = 3;

  private final long stallNanos;
  private long pushedNanos;
  private int failures;

  StallGuard(double stallSeconds) {
    this.stallNanos = Clock.nanos(stallSeconds);
  }

  /** A pause against the wall rests the motors only for as long as it lasts. */
  void spend(boolean pushing, boolean touching, long nanos) {
    pushedNanos = pushing ? pushedNanos + nanos : touching ? Math.max(0, pushedNanos - nanos) : 0;
  }

  boolean stalled() {
    return pushedNanos >= stallNanos;
  }

  /** Ends the run once backing off has failed several times in a row. */
  void backedOff(boolean freed) {
    pushedNanos = 0;
    failures = freed ? 0 : failures + 1;
    if (failures >= MOST_FAILURES) {
      throw RunEnded.failed(
          Text.of(
              "The robot is stuck: it backed off {0} times and still feels contact. Free it, or check that its bumper springs back.",
              failures));
    }
  }
}
