package roverlab.sim;

import roverlab.core.Pose;

/** The robot's outline in an arena: where it is, how it moves, and what stops it. */
final class Disc {
  /** The most that one move may turn it, in radians; the tangent below holds to 1e-12 so far. */
  static final double LARGEST_TURN = 2;

  /** Below this the short series for sine and cosine are exact to rounding. */
  private static final double SLIGHT_TURN = 0.125;

  private final Surfaces all;
  private final Surroundings surroundings;
  private final double radius;
  private final double horizon;
  private final Arc arc = new Arc();
  private double x;
  private double y;

  // The heading as a unit vector, so that neither moving nor looking needs trigonometry.
  private double headingX;
  private double headingY;

  /** The surfaces within the horizon. */
  private Surfaces near;

  /** No move, and no {@link #sees}, may reach further than {@code horizon} past the rim. */
  Disc(Arena arena, double radius, double horizon) {
    this.all = arena.surfaces();
    this.surroundings = arena.surroundings(radius + horizon);
    this.near = all;
    this.radius = radius;
    this.horizon = horizon;
  }

  void place(Pose pose) {
    x = pose.x();
    y = pose.y();
    headingX = StrictMath.cos(pose.heading());
    headingY = StrictMath.sin(pose.heading());
    near = surroundings.at(x, y);
  }

  Pose pose() {
    return new Pose(x, y, heading());
  }

  double x() {
    return x;
  }

  double y() {
    return y;
  }

  double heading() {
    return StrictMath.atan2(headingY, headingX);
  }

  /** Whether the spot so many metres ahead of its centre, and to the left, is on the tape. */
  boolean isOver(Tape tape, double ahead, double left) {
    return tape.covers(x + turnedX(ahead, left), y + turnedY(ahead, left));
  }

  /** The gap between the rim and the nearest surface. */
  double gap() {
    double gap = near.distance(x, y) - radius;
    return gap < horizon ? gap : all.distance(x, y) - radius;
  }

  /** Whether nothing is within the horizon. */
  boolean isAlone() {
    return near.isEmpty();
  }

  /** 1 if a beam, turned from the heading by (cos, sin), comes back; see {@link Surfaces#beam}. */
  int sees(double cos, double sin, double range, double leastCosine) {
    return near.returns(x, y, turnedX(cos, sin), turnedY(cos, sin), radius + range, leastCosine);
  }

  /** Metres from the rim to the first surface in a direction, turned from the heading likewise. */
  double measure(double cos, double sin, double leastCosine) {
    return Math.max(
        0,
        all.beam(x, y, turnedX(cos, sin), turnedY(cos, sin), Double.MAX_VALUE, leastCosine)
            - radius);
  }

  /** The part of a vector that points ahead. */
  double ahead(double vx, double vy) {
    return headingX * vx + headingY * vy;
  }

  double left(double vx, double vy) {
    return headingX * vy - headingY * vx;
  }

  private double turnedX(double cos, double sin) {
    return headingX * cos - headingY * sin;
  }

  private double turnedY(double cos, double sin) {
    return headingY * cos + headingX * sin;
  }

  /**
   * Goes so many metres (backwards if negative) while turning so many radians, until blocked.
   *
   * @return the share of the move that was made: 1 unless it was blocked
   */
  double move(double metres, double radians) {
    double length = Math.abs(metres);
    // An arc strays no further than this from the straight path of its length.
    double stray = length * Math.abs(radians) / 2 + Wall.SLACK;
    if (length == 0 || !near.mayStop(x, y, metres * headingX, metres * headingY, radius + stray)) {
      advance(metres, radians);
      return 1;
    }
    double share = freeShare(metres, radians);
    advance(metres * share, radians * share);
    return share;
  }

  private double freeShare(double metres, double radians) {
    double length = Math.abs(metres);
    double direction = Math.copySign(1, metres);
    arc.x = x;
    arc.y = y;
    arc.dx = headingX * direction;
    arc.dy = headingY * direction;
    arc.curvature = radians / length;
    double squared = radians * radians / 4;
    double end = length * tangentNumerator(squared) / tangentDenominator(squared);
    double touch = near.firstTouch(arc, radius, end);
    return touch < end ? Math.min(1, arc.length(touch) / length) : 1;
  }

  /** The same move, for one that is known to touch nothing. */
  void advance(double metres, double radians) {
    // A unit of path that turns by a goes sin(a)/a ahead and (1 − cos(a))/a aside.
    double ahead;
    double aside;
    if (Math.abs(radians) < SLIGHT_TURN) {
      double a2 = radians * radians;
      double a4 = a2 * a2;
      ahead = 1 - a2 * (1.0 / 6) + a4 * (1.0 / 120 - a2 * (1.0 / 5040) + a4 * (1.0 / 362880));
      aside = radians * (0.5 - a2 * (1.0 / 24) + a4 * (1.0 / 720 - a2 * (1.0 / 40320)));
    } else {
      // With tan(a/2) = rise / run, the turn keeps the heading a unit vector whatever the error.
      double half = radians / 2;
      double numerator = tangentNumerator(half * half);
      double run = tangentDenominator(half * half);
      double rise = half * numerator;
      double scale = numerator / (run * run + rise * rise);
      ahead = run * scale;
      aside = rise * scale;
    }
    double stepX = headingX * ahead - headingY * aside;
    double stepY = headingY * ahead + headingX * aside;
    headingX -= radians * stepY;
    headingY += radians * stepX;
    if (metres != 0) {
      x += metres * stepX;
      y += metres * stepY;
      near = surroundings.at(x, y);
    }
  }

  // tan(a)/a from Lambert's continued fraction, as a ratio of polynomials in a².
  private static double tangentNumerator(double squared) {
    return 135135 + squared * (-17325 + squared * (378 - squared));
  }

  private static double tangentDenominator(double squared) {
    return 135135 + squared * (-62370 + squared * (3150 - 28 * squared));
  }
}
