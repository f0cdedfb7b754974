package roverlab.sim;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Walls and posts, and what a beam or a moving disc meets among them. It never changes. */
final class Surfaces {
  private static final int MOST_SEARCHED_IN_TURN = 64;

  final Wall[] walls;
  final Post[] posts;
  private final boolean empty;

  /** The only surface, if that is a wall whose ends are out of reach: the usual case, and quick. */
  private final @Nullable Wall lone;

  /** Whether these are walls of a convex arena, and nothing else. */
  private final boolean convex;

  /** Null unless they are so many that they are searched cluster by cluster. */
  private final Cluster @Nullable [] clusters;

  /**
   * All those of an arena that fits in a square of this side. Each corner that juts out is a post.
   */
  static Surfaces ofArena(List<Wall> walls, List<Post> posts, double side) {
    boolean many = walls.size() + posts.size() > MOST_SEARCHED_IN_TURN;
    return new Surfaces(
        walls, posts, null, posts.isEmpty() && !many, many ? Cluster.of(walls, posts, side) : null);
  }

  static Surfaces some(List<Wall> walls, List<Post> posts) {
    return new Surfaces(walls, posts, null, false, null);
  }

  private Surfaces(
      List<Wall> walls,
      List<Post> posts,
      @Nullable Wall lone,
      boolean convex,
      Cluster @Nullable [] clusters) {
    this.clusters = clusters;
    this.walls = walls.toArray(new Wall[0]);
    this.posts = posts.toArray(new Post[0]);
    this.lone = lone;
    this.convex = convex;
    empty = walls.isEmpty() && posts.isEmpty();
  }

  boolean isEmpty() {
    return empty;
  }

  /**
   * Just those within reach of a point, unless they are many: the instance in {@code known}, if it
   * has had the same.
   */
  Surfaces within(double x, double y, double reach, Map<BitSet, Surfaces> known) {
    BitSet chosen = new BitSet();
    List<Wall> nearWalls = new ArrayList<>();
    for (int i = 0; i < walls.length; i++) {
      if (walls[i].squaredDistance(x, y) < reach * reach) {
        nearWalls.add(walls[i]);
        chosen.set(i);
      }
    }
    List<Post> nearPosts = new ArrayList<>();
    for (int i = 0; i < posts.length; i++) {
      if (posts[i].distance(x, y) < reach) {
        nearPosts.add(posts[i]);
        chosen.set(walls.length + i);
      }
    }
    if (chosen.cardinality() > MOST_SEARCHED_IN_TURN) {
      return this;
    }
    boolean alone =
        nearPosts.isEmpty() && nearWalls.size() == 1 && nearWalls.getFirst().spans(x, y, reach);
    chosen.set(walls.length + posts.length, alone);
    return known.computeIfAbsent(
        chosen,
        _ -> new Surfaces(nearWalls, nearPosts, alone ? nearWalls.getFirst() : null, convex, null));
  }

  /** From a point to the nearest of them. */
  double distance(double x, double y) {
    double least = Double.POSITIVE_INFINITY;
    if (clusters != null) {
      for (Cluster cluster : clusters) {
        if (cluster.mayBeWithin(x, y, least)) {
          least = Math.min(least, cluster.surfaces().distance(x, y));
        }
      }
      return least;
    }
    for (Wall wall : walls) {
      least = Math.min(least, wall.squaredDistance(x, y));
    }
    least = Math.sqrt(least);
    for (Post post : posts) {
      least = Math.min(least, post.distance(x, y));
    }
    return least;
  }

  /** 1 if a {@link #beam} comes back, otherwise 0. */
  int returns(double x, double y, double dx, double dy, double reach, double leastCosine) {
    if (lone != null) {
      return lone.returns(x, y, dx, dy, reach, leastCosine);
    } else if (convex) {
      // A beam that meets the line of any wall meets some wall no later.
      int glancing = 0;
      int steep = 0;
      for (Wall wall : walls) {
        int returns = wall.returns(x, y, dx, dy, reach, leastCosine);
        glancing |= wall.returns(x, y, dx, dy, reach, 0) ^ returns;
        steep |= returns;
      }
      if (glancing == 0) {
        return steep;
      }
    }
    return beam(x, y, dx, dy, reach, leastCosine) < Double.POSITIVE_INFINITY ? 1 : 0;
  }

  /**
   * How far a beam goes before it meets a surface: infinite if it meets none within {@code reach},
   * or meets the first at an angle whose cosine is below {@code leastCosine}.
   */
  double beam(double x, double y, double dx, double dy, double reach, double leastCosine) {
    double length = signedBeam(x, y, dx, dy, reach, leastCosine);
    return length >= 0 ? length : Double.POSITIVE_INFINITY;
  }

  /**
   * The length to the first surface or the end of its reach: negative unless the beam comes back.
   */
  private double signedBeam(
      double x, double y, double dx, double dy, double reach, double leastCosine) {
    if (clusters != null) {
      double first = -reach;
      for (Cluster cluster : clusters) {
        if (cluster.mayStopBeam(x, y, dx, dy, Math.abs(first))) {
          double length = cluster.surfaces().signedBeam(x, y, dx, dy, Math.abs(first), leastCosine);
          first = Math.abs(length) < Math.abs(first) ? length : first;
        }
      }
      return first;
    }
    double nearest = reach;
    double cosine = -1;
    for (Wall wall : walls) {
      double length = wall.beam(x, y, dx, dy, nearest);
      if (length < nearest) {
        nearest = length;
        cosine = wall.cosine(dx, dy);
      }
    }
    for (Post post : posts) {
      double length = post.beam(x, y, dx, dy);
      if (length < nearest) {
        nearest = length;
        cosine = post.cosine(x + length * dx, y + length * dy, dx, dy);
      }
    }
    return cosine >= leastCosine ? nearest : -nearest;
  }

  /** False only if a straight move keeps further than {@code margin} from everything. */
  boolean mayStop(double x, double y, double moveX, double moveY, double margin) {
    if (clusters != null) {
      return true;
    }
    for (Wall wall : walls) {
      if (wall.mayStop(x, y, moveX, moveY, margin)) {
        return true;
      }
    }
    for (Post post : posts) {
      if (post.mayStop(x, y, moveX, moveY, margin)) {
        return true;
      }
    }
    return false;
  }

  /** The parameter at which a disc on this arc first touches something, or else {@code end}. */
  double firstTouch(Arc arc, double radius, double end) {
    double first = end;
    if (clusters != null) {
      for (Cluster cluster : clusters) {
        if (cluster.mayBeWithin(arc.x, arc.y, radius + first)) {
          first = cluster.surfaces().firstTouch(arc, radius, first);
        }
      }
      return first;
    }
    for (Wall wall : walls) {
      first = wall.firstTouch(arc, radius, first);
    }
    for (Post post : posts) {
      first = post.firstTouch(arc, radius, first);
    }
    return first;
  }
}
