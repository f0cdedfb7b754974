package roverlab.sim;

import roverlab.core.Pose;

/** The robot's outline in an arena: where it is, how it moves, and what stops it. */
final class Disc {
  /** The most that one move may turn it, in radians; the tangent below holds to 1e-12 so far. */
  static final double LARGEST_TURN = 2;

  private final Arena arena;
  private final double radius;
  private final Arc arc = new Arc();
  private double x;
  private double y;

  // The heading as a unit vector, so that neither moving nor looking needs trigonometry.
  private double headingX;
  private double headingY;

  /** At most the gap between the rim and the nearest surface: within it no wall needs testing. */
  private double clearance;

  private boolean clearanceIsExact;

  Disc(Arena arena, double radius) {
    this.arena = arena;
    this.radius = radius;
  }

  void place(Pose pose) {
    x = pose.x();
    y = pose.y();
    headingX = StrictMath.cos(pose.heading());
    headingY = StrictMath.sin(pose.heading());
    clearance = 0;
    clearanceIsExact = false;
  }

  Pose pose() {
    return new Pose(x, y, StrictMath.atan2(headingY, headingX));
  }

  /** The gap to the nearest surface; or, if that exceeds {@code needed}, any bound that does. */
  double clearance(double needed) {
    if (clearance <= needed && !clearanceIsExact) {
      clearance = arena.distance(x, y) - radius;
      clearanceIsExact = true;
    }
    return clearance;
  }

  /**
   * Metres from the rim along a beam turned from the heading by (cos, sin); see {@link Arena#beam}.
   */
  double look(double cos, double sin, double range, double leastCosine) {
    double dx = headingX * cos - headingY * sin;
    double dy = headingY * cos + headingX * sin;
    return arena.beam(x, y, dx, dy, radius + range, leastCosine) - radius;
  }

  /**
   * Goes so many metres (backwards if negative) while turning so many radians, until blocked.
   *
   * @return the share of the move that was made: 1 unless it was blocked
   */
  double move(double metres, double radians) {
    double length = Math.abs(metres);
    double share = length == 0 || clearance > length ? 1 : freeShare(metres, radians);
    if (share > 0) {
      advance(metres * share, radians * share);
    }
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
    double touch = arena.firstTouch(arc, radius, end);
    return touch < end ? Math.min(1, arc.length(touch) / length) : 1;
  }

  private void advance(double metres, double radians) {
    // With t = tan(radians / 2) = rise / run, cos = (1 − t²)/(1 + t²) and sin = 2t/(1 + t²).
    double half = radians / 2;
    double numerator = tangentNumerator(half * half);
    double run = tangentDenominator(half * half);
    double rise = half * numerator;
    double scale = 1 / (run * run + rise * rise);
    if (metres != 0) {
      double chord = metres * numerator * scale;
      x += chord * (headingX * run - headingY * rise);
      y += chord * (headingY * run + headingX * rise);
      clearance -= Math.abs(metres);
      clearanceIsExact = false;
    }
    double cos = (run * run - rise * rise) * scale;
    double sin = 2 * rise * run * scale;
    double turnedX = headingX * cos - headingY * sin;
    headingY = headingY * cos + headingX * sin;
    headingX = turnedX;
  }

  // tan(a)/a from Lambert's continued fraction, as a ratio of polynomials in a².
  private static double tangentNumerator(double squared) {
    return 135135 + squared * (-17325 + squared * (378 - squared));
  }

  private static double tangentDenominator(double squared) {
    return 135135 + squared * (-62370 + squared * (3150 - 28 * squared));
  }
}
