package roverlab.sim;

import java.util.ArrayList;
import java.util.List;

/** A straight wall, solid from both sides: its middle, its unit direction and half its length. */
record Wall(double x, double y, double dx, double dy, double half) {
  /** Covers rounding, so that nothing slips through a joint or a wall that it is resting on. */
  static final double SLACK = 1e-9;

  /** The sides of a closed figure, from the one that ends at its first corner. */
  static List<Wall> around(List<Corner> corners) {
    List<Wall> sides = new ArrayList<>();
    for (int i = 0; i < corners.size(); i++) {
      Wall side = between(corners.get((i == 0 ? corners.size() : i) - 1), corners.get(i));
      if (side.half > 0) {
        sides.add(side);
      }
    }
    return sides;
  }

  private static Wall between(Corner from, Corner to) {
    double spanX = to.x() - from.x();
    double spanY = to.y() - from.y();
    double length = Math.sqrt(spanX * spanX + spanY * spanY);
    return new Wall(
        from.x() + spanX / 2, from.y() + spanY / 2, spanX / length, spanY / length, length / 2);
  }

  double squaredDistance(double px, double py) {
    double across = across(px, py);
    double overhang = Math.abs(along(px, py)) - half;
    double beyond = (overhang + Math.abs(overhang)) / 2;
    return across * across + beyond * beyond;
  }

  /** How far a beam goes to meet it, or {@code reach} if that is less. */
  double beam(double px, double py, double vx, double vy, double reach) {
    double across = across(px, py);
    double closing = dy * vx - dx * vy;
    if (closing * Math.copySign(reach, across) <= Math.abs(across)) {
      return reach;
    }
    double length = across / closing;
    return Math.abs(along(px + length * vx, py + length * vy)) <= half + SLACK ? length : reach;
  }

  /** Whether both its ends are further along it than {@code reach} from a point. */
  boolean spans(double px, double py, double reach) {
    return Math.abs(along(px, py)) + reach < half;
  }

  /** 1 if a beam meets its line within reach and steeply enough. Sign bits spare it any branch. */
  int returns(double px, double py, double vx, double vy, double reach, double leastCosine) {
    double across = across(px, py);
    double closing = dy * vx - dx * vy;
    long meets =
        Double.doubleToRawLongBits(Math.abs(across) - closing * Math.copySign(reach, across));
    long glances = Double.doubleToRawLongBits(Math.abs(closing) - leastCosine);
    return (int) ((meets & ~glances) >>> 63);
  }

  /** False if a straight move keeps further than {@code margin} from its line. */
  boolean mayStop(double px, double py, double moveX, double moveY, double margin) {
    double from = across(px, py);
    double to = across(px + moveX, py + moveY);
    return Math.abs(from + to) - Math.abs(from - to) <= 2 * margin;
  }

  /** Of the angle between a beam and the wall's normal. */
  double cosine(double vx, double vy) {
    return Math.abs(dy * vx - dx * vy);
  }

  /** Where on the arc a disc first touches its face, or {@code end} if that is sooner. */
  double firstTouch(Arc arc, double radius, double end) {
    double across = across(arc.x, arc.y);
    double gap = Math.abs(across) - radius;
    if (gap >= end) {
      return end;
    }
    double start = along(arc.x, arc.y);
    double side = Math.copySign(1, across);
    double first =
        onFace(
            arc,
            start,
            gap < -SLACK
                ? arc.closesLater(gap, -dy * side, dx * side)
                : arc.closes(gap, -dy * side, dx * side, 0),
            end);
    if (Math.abs(start) + end <= half) {
      return first;
    }
    // It may go round an end of the wall, and curl back onto the other face.
    return onFace(
        arc, start, arc.closesLater(-Math.abs(across) - radius, dy * side, -dx * side), first);
  }

  /** u, if it is before {@code end} and the disc is then beside the wall and not beyond it. */
  private double onFace(Arc arc, double start, double u, double end) {
    return u < end && Math.abs(start + arc.shift(u, dx, dy)) <= half + SLACK ? u : end;
  }

  double along(double px, double py) {
    return (px - x) * dx + (py - y) * dy;
  }

  double across(double px, double py) {
    return (py - y) * dx - (px - x) * dy;
  }
}
