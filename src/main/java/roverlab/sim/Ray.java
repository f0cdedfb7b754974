package roverlab.sim;

/** One beam from the robot's centre, and how far it gets. */
final class Ray {
  private static final long NOTHING_MET = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

  private final double cos;
  private final double sin;

  /** Its direction in the arena, as a unit vector. */
  double dx;

  double dy;

  /** The bits of its length: positive numbers have the same order as their bits. */
  private long shortest;

  /** Turned from the robot's heading by (cos, sin). */
  Ray(double cos, double sin) {
    this.cos = cos;
    this.sin = sin;
  }

  void aim(Disc disc) {
    dx = disc.turnedX(cos, sin);
    dy = disc.turnedY(cos, sin);
    shortest = NOTHING_MET;
  }

  /**
   * Ends at this length if that is sooner, unless it or {@code margin} is negative. Whether a beam
   * hits is a coin toss to the processor, so this decides with no branch.
   */
  void meet(double length, double margin) {
    long bits = Double.doubleToRawLongBits(length);
    long missed = bits | Double.doubleToRawLongBits(margin);
    long gain = bits - shortest;
    shortest += gain & ((gain & ~missed) >> 63);
  }

  double length() {
    return Double.longBitsToDouble(shortest);
  }
}
