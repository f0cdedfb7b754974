package roverlab.task;

import roverlab.core.Outcome;
import roverlab.core.Pose;

/** The paper's ideal floor, where every move arrives. */
final class GridFloor implements Floor {
  /** The paper has no time; this paces a run that someone watches. */
  static final double MOVE_SECONDS = 0.5;

  private int distanceA;
  private int distanceB;
  private int north;
  private int east;
  private double now;

  @Override
  public void start(int a, int b) {
    distanceA = a;
    distanceB = b;
    north = 1;
    east = 0;
  }

  @Override
  public void moveTo(int a, int b, Outcome outcome) {
    if (a != distanceA || b != distanceB) {
      north = distanceA - a;
      east = b - distanceB;
    }
    distanceA = a;
    distanceB = b;
    now += MOVE_SECONDS;
    outcome.seconds = MOVE_SECONDS;
    outcome.endsAt = now;
  }

  @Override
  public int distanceA() {
    return distanceA;
  }

  @Override
  public int distanceB() {
    return distanceB;
  }

  @Override
  public Pose pose() {
    return new Pose(distanceB, ReachWall.FAR - distanceA, StrictMath.atan2(north, east));
  }
}
