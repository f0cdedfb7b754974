package roverlab.sim;

/** A round obstacle. */
record Post(double x, double y, double radius) {
  double distance(double px, double py) {
    return Math.sqrt(squared(px - x, py - y)) - radius;
  }

  /** How far a beam goes to meet it; infinite if it passes by. */
  double beam(double px, double py, double vx, double vy) {
    double across = (x - px) * vy - (y - py) * vx;
    double halfChordSquared = radius * radius - across * across;
    double along = (x - px) * vx + (y - py) * vy;
    return halfChordSquared > 0 && along > 0
        ? along - Math.sqrt(halfChordSquared)
        : Double.POSITIVE_INFINITY;
  }

  /** Of the angle between a beam and the normal at the point where it lands. */
  double cosine(double px, double py, double vx, double vy) {
    return ((x - px) * vx + (y - py) * vy) / radius;
  }

  /** False if a straight move keeps further than {@code margin} from it. */
  boolean mayStop(double px, double py, double moveX, double moveY, double margin) {
    double within = radius + margin + (Math.abs(moveX) + Math.abs(moveY)) / 2;
    return squared(px + moveX / 2 - x, py + moveY / 2 - y) <= within * within;
  }

  /** Where on the arc a disc first touches it, or {@code end} if that is sooner. */
  double firstTouch(Arc arc, double discRadius, double end) {
    double apart = radius + discRadius;
    double fromX = arc.x - x;
    double fromY = arc.y - y;
    double squared = squared(fromX, fromY);
    if (squared >= (apart + end) * (apart + end)) {
      return end;
    }
    return Math.min(end, arc.closes(squared - apart * apart, 2 * fromX, 2 * fromY, 1));
  }

  private static double squared(double dx, double dy) {
    return dx * dx + dy * dy;
  }
}
