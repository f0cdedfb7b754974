package roverlab.core;

/**
 * A sensor that a task asks a {@link Body} for. A real robot answers with its sensor of the same
 * name, or else with the one of this kind that points the same way.
 *
 * @param angle degrees from straight ahead, left positive
 * @param range how far it sees past the rim, in metres; {@link #OWN_RANGE} leaves that to the robot
 * @param ahead where a line sensor is, in metres from the robot's centre; so is {@code left}
 */
public record Channel(
    String name, Kind kind, double angle, double range, double ahead, double left) {
  public static final double OWN_RANGE = 0;

  // The sensors of the reference robot.
  public static final Channel LEFT_BEAM = new Channel("left", Kind.OBSTACLE, 30);
  public static final Channel RIGHT_BEAM = new Channel("right", Kind.OBSTACLE, -30);
  public static final Channel CONTACT = new Channel("contact", Kind.CONTACT, 0);
  public static final Channel FRONT = new Channel("front", Kind.DISTANCE, 0);
  public static final Channel SIDE = new Channel("side", Kind.DISTANCE, 90);

  /** What it reads. */
  public enum Kind {
    /** Metres from the rim to the nearest thing. The reader limits it to the range. */
    DISTANCE,
    /** 1 while something is within range, else 0. */
    OBSTACLE,
    /** 1 while it is over the tape, else 0. */
    LINE,
    /** 1 while the robot pushes on something, else 0. */
    CONTACT
  }

  public Channel(String name, Kind kind, double angle) {
    this(name, kind, angle, OWN_RANGE, 0, 0);
  }
}
