package roverlab.sim;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Pose;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.Text;

/** A floor within walls, with its obstacles. It never changes. */
public final class Arena {
  private static final int PLACEMENT_TRIES = 20_000;

  private record Box(double x, double y, double width, double depth) {
    boolean covers(double px, double py) {
      return Math.abs(px - x) <= width / 2 && Math.abs(py - y) <= depth / 2;
    }
  }

  private final List<Corner> outline;
  private final Tape tape;
  private final List<Box> boxes = new ArrayList<>();
  private final List<Post> posts = new ArrayList<>();

  /** With a post of no radius on each corner that juts out. */
  private final Surfaces surfaces;

  private final SmallCache<Double, Surroundings> grids = new SmallCache<>(4);
  private final double width;
  private final double depth;

  Arena(List<Corner> outline, List<Obstacle> obstacles, Tape tape) {
    this.outline = outline;
    this.tape = tape;
    List<Wall> allWalls = new ArrayList<>();
    List<Post> allPosts = new ArrayList<>();
    enclose(outline, !isConvex(outline), allWalls, allPosts);
    for (Obstacle obstacle : obstacles) {
      if (obstacle.radius() != null) {
        posts.add(new Post(obstacle.x(), obstacle.y(), obstacle.radius()));
      } else {
        Box box =
            new Box(
                obstacle.x(),
                obstacle.y(),
                Objects.requireNonNull(obstacle.width()),
                Objects.requireNonNull(obstacle.depth()));
        boxes.add(box);
        enclose(
            corners(box.x - box.width / 2, box.y - box.depth / 2, box.width, box.depth),
            true,
            allWalls,
            allPosts);
      }
    }
    allPosts.addAll(posts);
    width = outline.stream().mapToDouble(Corner::x).max().orElseThrow();
    depth = outline.stream().mapToDouble(Corner::y).max().orElseThrow();
    surfaces = Surfaces.ofArena(allWalls, allPosts, Math.max(width, depth));
  }

  public static Arena rectangle(double width, double depth) {
    return new Arena(corners(0, 0, width, depth), List.of(), Tape.NONE);
  }

  static List<Corner> corners(double x, double y, double width, double depth) {
    return List.of(
        new Corner(x, y),
        new Corner(x + width, y),
        new Corner(x + width, y + depth),
        new Corner(x, y + depth));
  }

  private static void enclose(
      List<Corner> corners, boolean jutting, List<Wall> walls, List<Post> posts) {
    walls.addAll(Wall.around(corners));
    if (jutting) {
      corners.stream().distinct().forEach(corner -> posts.add(new Post(corner.x(), corner.y(), 0)));
    }
  }

  /** Convex if no wall has corners on both sides of it. */
  private static boolean isConvex(List<Corner> corners) {
    Corner from = corners.getLast();
    for (Corner to : corners) {
      boolean left = false;
      boolean right = false;
      for (Corner other : corners) {
        double side =
            (to.x() - from.x()) * (other.y() - from.y())
                - (to.y() - from.y()) * (other.x() - from.x());
        left |= side > 0;
        right |= side < 0;
      }
      if (left && right) {
        return false;
      }
      from = to;
    }
    return true;
  }

  public double width() {
    return width;
  }

  public double depth() {
    return depth;
  }

  /**
   * A random pose at which a robot of this radius touches nothing: on the tape, if there is one.
   * Refuses if there is no such pose.
   */
  public Pose startingPose(double radius, Rng rng) {
    Pose pose = findStart(radius, rng, PLACEMENT_TRIES);
    if (pose == null) {
      throw Refusal.badInput(
          tape.exists()
              ? Text.of("leaves no room on the tape for a robot of radius {0} m", radius)
              : Text.of("leaves no room for a robot of radius {0} m", radius));
    }
    return pose;
  }

  @Nullable Pose findStart(double radius, Rng rng, int tries) {
    for (int attempt = 0; attempt < tries; attempt++) {
      if (tape.exists()) {
        Pose pose = tape.randomPose(rng);
        if (hasRoom(pose.x(), pose.y(), radius)) {
          return pose;
        }
      } else {
        double x = rng.nextDouble() * width;
        double y = rng.nextDouble() * depth;
        if (hasRoom(x, y, radius)) {
          return new Pose(x, y, (2 * rng.nextDouble() - 1) * Math.PI);
        }
      }
    }
    return null;
  }

  private boolean hasRoom(double x, double y, double radius) {
    return isFloor(x, y) && distance(x, y) > radius;
  }

  Tape tape() {
    return tape;
  }

  /** Inside the outline, by the even-odd rule, and in no box. */
  boolean isFloor(double x, double y) {
    boolean inside = false;
    Corner from = outline.getLast();
    for (Corner to : outline) {
      if ((from.y() > y) != (to.y() > y)
          && x < from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y())) {
        inside = !inside;
      }
      from = to;
    }
    for (Box box : boxes) {
      inside &= !box.covers(x, y);
    }
    return inside;
  }

  /** From a point on the floor to the nearest surface. */
  double distance(double x, double y) {
    return surfaces.distance(x, y);
  }

  Surroundings surroundings(double reach) {
    return grids.get(reach, _ -> new Surroundings(surfaces, Math.max(width, depth), reach));
  }

  Surfaces surfaces() {
    return surfaces;
  }

  /** What the page draws, around a robot of this radius. The caller may add to it. */
  public Map<String, Object> scene(double radius) {
    Map<String, Object> scene = new LinkedHashMap<>();
    scene.put("kind", "arena");
    scene.put("width", width);
    scene.put("depth", depth);
    scene.put("outline", pairs(outline));
    scene.put("boxes", List.copyOf(boxes));
    scene.put("posts", List.copyOf(posts));
    scene.put("radius", radius);
    if (tape.exists()) {
      scene.put("line", pairs(tape.corners()));
      scene.put("lineWidth", tape.width());
    }
    return scene;
  }

  private static List<List<Double>> pairs(List<Corner> corners) {
    return corners.stream().map(corner -> List.of(corner.x(), corner.y())).toList();
  }
}
