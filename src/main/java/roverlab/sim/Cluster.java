package roverlab.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Surfaces that lie close together, and a circle round them all, so that most can be passed over.
 */
record Cluster(Surfaces surfaces, Post bounds) {
  private static final int A_SIDE = 8;

  /** Groups them by the square, of a few across the arena, in which their middles lie. */
  static Cluster[] of(List<Wall> walls, List<Post> posts, double side) {
    double square = side / A_SIDE;
    List<Cluster> clusters = new ArrayList<>();
    for (int place = 0; place < A_SIDE * A_SIDE; place++) {
      int here = place;
      List<Wall> itsWalls =
          walls.stream().filter(wall -> placeOf(wall.x(), wall.y(), square) == here).toList();
      List<Post> itsPosts =
          posts.stream().filter(post -> placeOf(post.x(), post.y(), square) == here).toList();
      int row = place / A_SIDE;
      Post middle = new Post((place % A_SIDE + 0.5) * square, (row + 0.5) * square, 0);
      DoubleStream.concat(
              itsWalls.stream()
                  .mapToDouble(wall -> middle.distance(wall.x(), wall.y()) + wall.half()),
              itsPosts.stream()
                  .mapToDouble(post -> middle.distance(post.x(), post.y()) + post.radius()))
          .max()
          .ifPresent(
              radius ->
                  clusters.add(
                      new Cluster(
                          Surfaces.some(itsWalls, itsPosts),
                          new Post(middle.x(), middle.y(), radius + 1e-6))));
    }
    return clusters.toArray(new Cluster[0]);
  }

  private static int placeOf(double x, double y, double square) {
    return Math.clamp((int) (y / square), 0, A_SIDE - 1) * A_SIDE
        + Math.clamp((int) (x / square), 0, A_SIDE - 1);
  }

  boolean mayBeWithin(double x, double y, double reach) {
    return bounds.distance(x, y) < reach;
  }

  boolean mayStopBeam(double x, double y, double dx, double dy, double reach) {
    return bounds.beam(x, y, dx, dy) < reach || mayBeWithin(x, y, 0);
  }
}
