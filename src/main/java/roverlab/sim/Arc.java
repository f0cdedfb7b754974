package roverlab.sim;

/**
 * The path of the robot's centre while its wheel speeds hold: a circle, or a line. One is reused.
 *
 * <p>Its parameter is u = (2/k)·tan(k·s/2), for curvature k and path length s. The point at u is
 * start + (u·ahead + k·u²/2·left) / (1 + k²u²/4), so that reaching a line or a circle is exactly a
 * quadratic in u, and stays well conditioned as k goes to 0.
 */
final class Arc {
  double x;
  double y;

  /** The direction of travel at the start, as a unit vector. */
  double dx;

  double dy;
  double curvature;

  /** The displacement at u, projected on a vector. */
  double shift(double u, double vx, double vy) {
    double q = curvature * u / 2;
    return u * (ahead(vx, vy) + q * left(vx, vy)) / (1 + q * q);
  }

  /**
   * The first u at which gap + v·d + spread·|d|² falls to 0, d being the displacement; infinite if
   * it never does.
   */
  double closes(double gap, double vx, double vy, double spread) {
    return fallsToZero(Math.max(gap, 0), vx, vy, spread);
  }

  /** The same for a line whose gap is negative at the start, and must open before it can close. */
  double closesLater(double gap, double vx, double vy) {
    return ahead(vx, vy) > 0 ? fallsToZero(gap, vx, vy, 0) : Double.POSITIVE_INFINITY;
  }

  private double fallsToZero(double c, double vx, double vy, double spread) {
    double b = ahead(vx, vy);
    double a = curvature * (c * curvature / 4 + left(vx, vy) / 2) + spread;
    double discriminant = b * b - 4 * a * c;
    if (discriminant < 0 || (b >= 0 && a >= 0)) {
      return Double.POSITIVE_INFINITY;
    }
    double root = Math.sqrt(discriminant);
    return b < 0 ? 2 * c / (root - b) : (b + root) / (-2 * a);
  }

  /** The path length at u. */
  double length(double u) {
    double q = curvature * u / 2;
    return q == 0 ? u : u * StrictMath.atan(q) / q;
  }

  private double ahead(double vx, double vy) {
    return dx * vx + dy * vy;
  }

  private double left(double vx, double vy) {
    return dx * vy - dy * vx;
  }
}
