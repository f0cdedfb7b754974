package roverlab.learn.beams;

import roverlab.core.ActionLength;
import roverlab.core.Readings;

/** Holds an action until a beam sees something or the robot touches something. */
public record UntilBlocked(double minSeconds, double maxSeconds) implements ActionLength {
  @Override
  public double remaining(double elapsed, Readings now, boolean contact) {
    boolean blocked = contact || TwoBeams.observation(now) != TwoBeams.SEES_NOTHING;
    return (blocked ? minSeconds : maxSeconds) - elapsed;
  }

  @Override
  public boolean watchesSensors() {
    return true;
  }
}
