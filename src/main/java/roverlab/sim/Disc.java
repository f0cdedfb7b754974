package roverlab.sim;

import roverlab.core.Pose;

/** The robot's outline in an arena: where it is, how it moves, and what stops it. */
final class Disc {
  /** The most that one move may turn it, in radians; the tangent below holds to 1e-12 so far. */
  static final double LARGEST_TURN = 2;

  /** Below this the short series for sine and cosine are exact to rounding. */
  private static final double SLIGHT_TURN = 0.125;

  private final Surfaces all;
  private final Surfaces near;
  private final double radius;
  private final double horizon;
  private final Arc arc = new Arc();
  private double x;
  private double y;

  // The heading as a unit vector, so that neither moving nor looking needs trigonometry.
  private double headingX;
  private double headingY;

  /** At most the gap between the rim and the nearest surface: within it no wall needs testing. */
  private double clearance;

  /** Whether the clearance is exact, and {@link #near} is that of the present position. */
  private boolean surveyed;

  /** No move, and no {@link #sees}, may reach further than {@code horizon} past the rim. */
  Disc(Arena arena, double radius, double horizon) {
    this.all = arena.surfaces();
    this.near = all.copy();
    this.radius = radius;
    this.horizon = horizon;
  }

  void place(Pose pose) {
    x = pose.x();
    y = pose.y();
    headingX = StrictMath.cos(pose.heading());
    headingY = StrictMath.sin(pose.heading());
    clearance = 0;
    surveyed = false;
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
    return tape.covers(
        x + headingX * ahead - headingY * left, y + headingY * ahead + headingX * left);
  }

  /** The gap to the nearest surface; or, if that exceeds {@code needed}, any bound that does. */
  double clearance(double needed) {
    if (clearance <= needed && !surveyed) {
      clearance = all.gather(x, y, radius + horizon, near) - radius;
      surveyed = true;
    }
    return clearance;
  }

  /**
   * Whether a beam, turned from the heading by (cos, sin), comes back; see {@link Surfaces#beam}.
   */
  boolean sees(double cos, double sin, double range, double leastCosine) {
    return clearance(range) <= range
        && beam(near, cos, sin, radius + range, leastCosine) < Double.POSITIVE_INFINITY;
  }

  /** Metres from the rim to the first surface in a direction, turned from the heading likewise. */
  double measure(double cos, double sin, double leastCosine) {
    return Math.max(0, beam(all, cos, sin, Double.MAX_VALUE, leastCosine) - radius);
  }

  private double beam(Surfaces among, double cos, double sin, double reach, double leastCosine) {
    return among.beam(
        x, y, headingX * cos - headingY * sin, headingY * cos + headingX * sin, reach, leastCosine);
  }

  /**
   * Goes so many metres (backwards if negative) while turning so many radians, until blocked.
   *
   * @return the share of the move that was made: 1 unless it was blocked
   */
  double move(double metres, double radians) {
    double length = Math.abs(metres);
    if (length == 0 || clearance(length) > length) {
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

  private void advance(double metres, double radians) {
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
      clearance -= Math.abs(metres);
      surveyed = false;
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
