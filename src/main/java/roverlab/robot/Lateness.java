package roverlab.robot;

import java.util.Arrays;

/** How late decisions have reached the motor lines. */
public final class Lateness {
  /** A decision later than this is an overrun. */
  public static final double OVERRUN_SECONDS = 0.02;

  private static final int RECENT = 128;

  private final double[] recent = new double[RECENT];
  private long decisions;
  private long overruns;

  synchronized void add(double seconds) {
    recent[(int) (decisions++ % RECENT)] = seconds;
    if (seconds > OVERRUN_SECONDS) {
      overruns++;
    }
  }

  /** The worst of the latest decisions; NaN before the first. */
  public synchronized double worstRecentSeconds() {
    return Arrays.stream(recent).limit(decisions).max().orElse(Double.NaN);
  }

  public synchronized long overruns() {
    return overruns;
  }
}
