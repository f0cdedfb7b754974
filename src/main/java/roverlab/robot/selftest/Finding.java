package roverlab.robot.selftest;

import roverlab.core.Text;

/** One result of the self-test. */
public record Finding(Verdict verdict, Text text) {
  /** How it came out. */
  public enum Verdict {
    GOOD,
    FIXED,
    /** Worth changing, but the robot can run. */
    ADVICE,
    FAULT
  }

  static Finding good(Text text) {
    return new Finding(Verdict.GOOD, text);
  }

  static Finding fixed(Text text) {
    return new Finding(Verdict.FIXED, text);
  }

  static Finding advice(Text text) {
    return new Finding(Verdict.ADVICE, text);
  }

  static Finding fault(Text text) {
    return new Finding(Verdict.FAULT, text);
  }
}
