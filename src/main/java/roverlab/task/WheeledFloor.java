package roverlab.task;

import static roverlab.task.ReachWall.FAR;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import roverlab.core.Body;
import roverlab.core.Channel;
import roverlab.core.Motion;
import roverlab.core.Outcome;
import roverlab.core.Pose;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.core.Wheels;

/**
 * The grid, made by a two-wheeled robot that faces wall A and has wall B on its left. It has no
 * compass or odometer: it aims at the middle of each cell by its two distance sensors, so errors do
 * not add up. Lengths are in cells unless the name says otherwise.
 */
final class WheeledFloor implements Floor {
  /** From the sensor to the wall at distance 0. */
  static final double CLEARANCE_METRES = 0.1;

  /** Lets the robot come to rest, and an ultrasonic sensor take a fresh reading. */
  static final double SETTLE_SECONDS = 0.15;

  private static final double ARRIVED = 0.4;
  private static final double LONGEST_LEG = 1.5;
  private static final int LEGS_PER_MOVE = 2;
  private static final int READINGS_OF_A_JUMP = 3;
  private static final int LEGS_TO_START = 60;
  private static final int PLACEMENTS_TO_START = 3;

  /** Legs in a row that get no nearer, after which the way counts as blocked. */
  private static final int FUTILE_LEGS = 3;

  /** Legs in a row that go astray, after which the robot is lost and must be put back. */
  private static final int LOST_LEGS = 8;

  /** Smaller turns are over before a real motor responds. */
  private static final double LEAST_TURN_RADIANS = 0.08;

  /** A reading further off than these has met a gap or an object, not the wall that it follows. */
  private static final double PLAUSIBLE_SKEW_RADIANS = 0.6;

  private static final double PLAUSIBLE_LANE_OFFSET = 3;

  private final Body body;
  private final DoubleSupplier frontSensor;
  private final DoubleSupplier sideSensor;
  private final double cellMetres;
  private final boolean movesSideways;
  private final Motion motion = new Motion();
  private double front;
  private double side;
  private int strayLegs;

  /** The side distance at the first start, which the forward-and-back form keeps to. */
  private double lane = Double.NaN;

  /** The estimated anticlockwise turn away from facing wall A. */
  private double skewRadians;

  WheeledFloor(Body body, double cellMetres, boolean movesSideways) {
    this.body = body;
    frontSensor = body.sensor(Channel.FRONT);
    sideSensor = body.sensor(Channel.SIDE);
    this.cellMetres = cellMetres;
    this.movesSideways = movesSideways;
  }

  @Override
  public void start(int a, int b) {
    boolean there = !movesSideways && driveToStart(a, b);
    for (int placement = 0; placement < PLACEMENTS_TO_START && !there; placement++) {
      awaitPlacement();
      there = driveToStart(a, b);
    }
    if (!there) {
      throw RunEnded.failed(
          Text.of(
              "The robot cannot reach the start of an episode. Face it to a flat wall, with another on its left and {0} m of clear floor from each.",
              Math.round(10 * (2 * CLEARANCE_METRES + (FAR + 2) * cellMetres)) / 10.0));
    }
  }

  private void awaitPlacement() {
    body.awaitPlacement();
    settle();
    skewRadians = 0;
    strayLegs = 0;
    lane = side;
  }

  private boolean driveToStart(int a, int b) {
    if (Double.isNaN(lane)) {
      settle();
      lane = side;
    }
    double nearest = Double.POSITIVE_INFINITY;
    for (int leg = 0, futile = 0; leg < LEGS_TO_START && futile < FUTILE_LEGS; leg++) {
      double ahead = front - a;
      double left = movesSideways ? side - b : 0;
      double away = Math.max(Math.abs(ahead), Math.abs(left));
      if (away < ARRIVED) {
        return true;
      }
      futile = away < nearest - ARRIVED / 2 ? 0 : futile + 1;
      nearest = Math.min(nearest, away);
      travel(ahead, movesSideways ? left : towardsLane(ahead));
    }
    return false;
  }

  private double towardsLane(double ahead) {
    double offset = side - lane;
    double most = Math.min(Math.abs(ahead), LONGEST_LEG) / 3;
    boolean strayed = Math.abs(offset) > 1 && Math.abs(offset) < PLAUSIBLE_LANE_OFFSET;
    return strayed ? Math.clamp(offset, -most, most) : 0;
  }

  @Override
  public void moveTo(int a, int b, Outcome outcome) {
    motion.clear();
    boolean alongA = a != distanceA();
    boolean alongB = b != distanceB();
    if (!alongA && !alongB) {
      body.drive(Wheels.STOP, cellMetres / body.metresPerSecond(), false, motion);
      settle();
    }
    for (int leg = 0; leg < LEGS_PER_MOVE && !motion.contact; leg++) {
      double ahead = alongA && a != distanceA() ? front - a : 0;
      double left = alongB && b != distanceB() ? side - b : 0;
      if (ahead != 0 || left != 0) {
        travel(ahead, left);
      }
    }
    if (strayLegs >= LOST_LEGS) {
      awaitPlacement();
      motion.event = "placed-again";
    }
    outcome.copyMotion(motion);
    outcome.metres = motion.forwardMetres;
    outcome.endsAt = body.now();
  }

  /** Turns by at most a right angle, drives forward or back, and turns back. */
  private void travel(double wantedAhead, double wantedLeft) {
    double ahead = Math.clamp(wantedAhead, -LONGEST_LEG, LONGEST_LEG);
    double left = Math.clamp(wantedLeft, -LONGEST_LEG, LONGEST_LEG);
    double bearing = StrictMath.atan2(ahead < 0 ? -left : left, Math.abs(ahead));
    double seconds = StrictMath.hypot(ahead, left) * cellMetres / body.metresPerSecond();
    double wasFront = front;
    double wasSide = side;
    turn(bearing);
    body.drive(ahead < 0 ? Wheels.BACK : Wheels.FORWARD, seconds, false, motion);
    turn(-bearing);
    settle();
    if (ahead < 0 && front > wasFront + ARRIVED / 2) {
      body.allowReversing();
    }
    straighten(ahead, left, wasFront - front, wasSide - side);
  }

  /** The angle between the way that it meant to go and the way that it went is its skew. */
  private void straighten(double ahead, double left, double north, double west) {
    double along = ahead * north + left * west;
    double skew = StrictMath.atan2(ahead * west - left * north, along);
    if (along < (ahead * ahead + left * left) / 2 || Math.abs(skew) > PLAUSIBLE_SKEW_RADIANS) {
      strayLegs++;
      return;
    }
    strayLegs = 0;
    skewRadians = (skewRadians + skew) / 2;
    if (Math.abs(skewRadians) >= LEAST_TURN_RADIANS) {
      turn(-skewRadians);
      skewRadians = 0;
      settle();
    }
  }

  private void turn(double radians) {
    if (Math.abs(radians) >= LEAST_TURN_RADIANS) {
      double seconds = Math.abs(radians) / body.radiansPerSecond();
      body.drive(radians > 0 ? Wheels.SPIN_LEFT : Wheels.SPIN_RIGHT, seconds, false, motion);
    }
  }

  /** A lost echo reads as far away, so a jump that no leg could make is read again. */
  private void settle() {
    double wasFront = front;
    double wasSide = side;
    boolean jumped = true;
    for (int reading = 0; reading < READINGS_OF_A_JUMP && jumped; reading++) {
      body.drive(Wheels.STOP, SETTLE_SECONDS, false, motion);
      front = (frontSensor.getAsDouble() - CLEARANCE_METRES) / cellMetres;
      side = (sideSensor.getAsDouble() - CLEARANCE_METRES) / cellMetres;
      jumped = Math.max(Math.abs(front - wasFront), Math.abs(side - wasSide)) > 2 * LONGEST_LEG;
    }
  }

  @Override
  public int distanceA() {
    return Math.clamp(Math.round(front), 0, FAR);
  }

  @Override
  public int distanceB() {
    return Math.clamp(Math.round(side), 0, FAR);
  }

  @Override
  public @Nullable Pose pose() {
    return body.pose();
  }
}
