package roverlab.core;

/** Counts contacts for the score: one as pushing begins, and one more each half second it lasts. */
public final class ContactCounter {
  private static final double PERIOD_SECONDS = 0.5;

  /** A push of exactly one period counts once, whatever the rounding. */
  private static final double ROUNDING_SECONDS = 1e-7;

  private boolean pushing;
  private double nextAt;

  /** How many contacts pushing between these two times adds. */
  public int pushing(double from, double to) {
    int contacts = 0;
    if (!pushing) {
      pushing = true;
      nextAt = from + PERIOD_SECONDS;
      contacts++;
    }
    while (nextAt < to - ROUNDING_SECONDS) {
      nextAt += PERIOD_SECONDS;
      contacts++;
    }
    return contacts;
  }

  public void release() {
    pushing = false;
  }
}
