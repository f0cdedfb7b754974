package roverlab.robot;

import roverlab.robot.wiring.Wiring;

/**
 * What one sonar's pings say about the way ahead of it. An HC-SR04 hears nothing from a wall that
 * is slanted, soft or touching it, so a lost echo is never taken for free floor.
 */
final class Echoes {
  /** Where a wall that gives no echo is taken to be, unless the last echo put it nearer. */
  static final double UNSEEN_METRES = 0.2;

  private static final int LOST_IN_A_ROW = 3;

  /** After so much turning on the spot, it no longer faces what it last heard. */
  private static final double TURN_AWAY_DEGREES = 90;

  /** A reading within this of an earlier one has not changed. */
  private static final double NOISE_METRES = 0.02;

  /** Driving this far towards a reading that does not change means that the robot is held. */
  private static final double HELD_METRES = 0.2;

  /** A sonar further than this off the line of travel can follow a wall at a steady distance. */
  private static final double LEAST_COSINE_TO_BE_HELD = Math.cos(Math.toRadians(15));

  private final Wiring.Calibration calibration;
  private final double cosine;
  private Travel.Sums before = new Travel.Sums(0, 0);
  private double metres = UNSEEN_METRES;
  private int missing;
  private double turnedDegrees;
  private double steadyMetres = Double.NaN;
  private double pushedMetres;

  /** For a sonar that points so many degrees from straight ahead. */
  Echoes(double degrees, Wiring.Calibration calibration) {
    this.calibration = calibration;
    this.cosine = Math.cos(Math.toRadians(degrees));
  }

  /** Takes a ping's distance, which is not finite when no echo came. */
  void add(double ping, Travel.Sums travel) {
    double closed = (travel.ahead() - before.ahead()) * calibration.metresPerSecond() * cosine;
    double turned = (travel.turned() - before.turned()) * calibration.degreesPerSecond();
    before = travel;
    pushedMetres = Math.clamp(pushedMetres + closed, 0, HELD_METRES + NOISE_METRES);
    if (Double.isFinite(ping)) {
      heard(ping);
    } else {
      missed(closed, turned);
    }
  }

  private void heard(double ping) {
    metres = ping;
    missing = 0;
    turnedDegrees = 0;
    if (Double.isNaN(steadyMetres) || Math.abs(ping - steadyMetres) > NOISE_METRES) {
      steadyMetres = ping;
      pushedMetres = 0;
    }
  }

  private void missed(double closed, double turned) {
    missing = Math.min(missing + 1, LOST_IN_A_ROW);
    metres = Math.max(0, metres - closed);
    // A robot that pushes on a wall does not make the turn that it is told to.
    turnedDegrees = closed > 0 ? 0 : turnedDegrees + turned;
    if (Math.abs(turnedDegrees) >= TURN_AWAY_DEGREES) {
      metres = UNSEEN_METRES;
      turnedDegrees = 0;
      pushedMetres = 0;
    }
    if (lost()) {
      metres = Math.min(metres, UNSEEN_METRES);
    }
  }

  /** The last echo, less what the robot has driven towards it since. */
  double metres() {
    return metres;
  }

  /** Whether several pings in a row have had no echo. */
  boolean lost() {
    return missing == LOST_IN_A_ROW;
  }

  /** Whether the wheels turn but the robot gets no nearer, as when its corner is caught. */
  boolean held() {
    return Math.abs(cosine) >= LEAST_COSINE_TO_BE_HELD && pushedMetres >= HELD_METRES;
  }
}
