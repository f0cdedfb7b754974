package roverlab.sim;

import java.util.List;

/** Walls and posts, and what a beam or a moving disc meets among them. */
final class Surfaces {
  private final Wall[] walls;
  private final Post[] posts;
  private int wallCount;
  private int postCount;

  Surfaces(List<Wall> walls, List<Post> posts) {
    this.walls = walls.toArray(new Wall[0]);
    this.posts = posts.toArray(new Post[0]);
    wallCount = walls.size();
    postCount = posts.size();
  }

  Surfaces copy() {
    return new Surfaces(List.of(walls), List.of(posts));
  }

  /**
   * Makes {@code near}, a {@link #copy}, hold just those within reach of a point.
   *
   * @return the distance from that point to the nearest of all
   */
  double gather(double x, double y, double reach, Surfaces near) {
    double least = Double.POSITIVE_INFINITY;
    int count = 0;
    for (int i = 0; i < wallCount; i++) {
      double squared = walls[i].squaredDistance(x, y);
      least = Math.min(least, squared);
      near.walls[count] = walls[i];
      count += isNegative(squared - reach * reach);
    }
    near.wallCount = count;
    least = Math.sqrt(least);
    count = 0;
    for (int i = 0; i < postCount; i++) {
      double distance = posts[i].distance(x, y);
      least = Math.min(least, distance);
      near.posts[count] = posts[i];
      count += isNegative(distance - reach);
    }
    near.postCount = count;
    return least;
  }

  /** 1 or 0, with no branch for the processor to guess wrongly. */
  private static int isNegative(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 63);
  }

  /**
   * How far a beam goes before it meets a surface: infinite if it meets none within {@code reach},
   * or meets the first at an angle whose cosine is below {@code leastCosine}.
   */
  double beam(double x, double y, double dx, double dy, double reach, double leastCosine) {
    double nearest = reach;
    double cosine = -1;
    for (int i = 0; i < wallCount; i++) {
      double length = walls[i].beam(x, y, dx, dy, nearest);
      if (length < nearest) {
        nearest = length;
        cosine = walls[i].cosine(dx, dy);
      }
    }
    for (int i = 0; i < postCount; i++) {
      double length = posts[i].beam(x, y, dx, dy);
      if (length < nearest) {
        nearest = length;
        cosine = posts[i].cosine(x + length * dx, y + length * dy, dx, dy);
      }
    }
    return cosine >= leastCosine ? nearest : Double.POSITIVE_INFINITY;
  }

  /** The parameter at which a disc on this arc first touches something, or else {@code end}. */
  double firstTouch(Arc arc, double radius, double end) {
    double first = end;
    for (int i = 0; i < wallCount; i++) {
      first = walls[i].firstTouch(arc, radius, first);
    }
    for (int i = 0; i < postCount; i++) {
      first = posts[i].firstTouch(arc, radius, first);
    }
    return first;
  }
}
