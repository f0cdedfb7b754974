package roverlab.sim;

/**
 * A gap that the robot is sure to have from every surface, so that a wait for the beams to change
 * can skip ahead. It is measured again only when it has been used up.
 */
final class Clearance {
  private final Disc disc;
  private double atLeast;
  private boolean exact;

  Clearance(Disc disc) {
    this.disc = disc;
  }

  /** The gap; or, if that exceeds {@code needed}, any bound that does. */
  double beyond(double needed) {
    if (atLeast <= needed && !exact) {
      atLeast = disc.gap();
      exact = true;
    }
    return atLeast;
  }

  void moved(double metres) {
    if (metres != 0) {
      atLeast -= Math.abs(metres);
      exact = false;
    }
  }
}
