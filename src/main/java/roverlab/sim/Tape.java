package roverlab.sim;

import java.util.List;
import roverlab.core.Pose;
import roverlab.core.Rng;

/** A closed line of tape on the floor. With no corners there is none. */
final class Tape {
  static final Tape NONE = new Tape(List.of(), 0);

  private final List<Corner> corners;
  private final double width;
  private final Wall[] strips;
  private final double length;

  Tape(List<Corner> corners, double width) {
    this.corners = corners;
    this.width = width;
    strips = Wall.around(corners).toArray(new Wall[0]);
    double sum = 0;
    for (Wall strip : strips) {
      sum += 2 * strip.half();
    }
    length = sum;
  }

  boolean exists() {
    return strips.length > 0;
  }

  List<Corner> corners() {
    return corners;
  }

  double width() {
    return width;
  }

  boolean covers(double x, double y) {
    for (Wall strip : strips) {
      if (strip.squaredDistance(x, y) <= width * width / 4) {
        return true;
      }
    }
    return false;
  }

  /** Anywhere on it with equal chance, heading along it in either direction. */
  Pose randomPose(Rng rng) {
    double along = rng.nextDouble() * length;
    int index = 0;
    while (index < strips.length - 1 && along > 2 * strips[index].half()) {
      along -= 2 * strips[index++].half();
    }
    Wall strip = strips[index];
    double fromMiddle = along - strip.half();
    int sign = rng.nextInt(2) == 0 ? 1 : -1;
    return new Pose(
        strip.x() + fromMiddle * strip.dx(),
        strip.y() + fromMiddle * strip.dy(),
        StrictMath.atan2(sign * strip.dy(), sign * strip.dx()));
  }
}
