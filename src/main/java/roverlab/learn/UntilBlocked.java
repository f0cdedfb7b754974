package roverlab.learn;

import roverlab.core.Hold;
import roverlab.core.Readings;

/** Holds an action until a beam sees something or the robot touches something. */
record UntilBlocked(double minSeconds, double maxSeconds) implements Hold {
  @Override
  public double remaining(double elapsed, Readings now, boolean contact) {
    boolean blocked = contact || Avoidance.observation(now) != Avoidance.SEES_NOTHING;
    return (blocked ? minSeconds : maxSeconds) - elapsed;
  }

  @Override
  public boolean watchesSensors() {
    return true;
  }
}
