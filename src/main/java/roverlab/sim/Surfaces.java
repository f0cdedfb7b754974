package roverlab.sim;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
/** Walls and posts, and what a beam or a moving disc meets among them. It never changes. */
final class Surfaces {
  final Wall[] walls;
 final Post[] posts;
  private final boolean empty;

  /** The only surface, if that is a wall whose ends are out of reach: the usual case, and quick. */
  private final @Nullable Wall lone;

  /** Whether these are walls of a convex arena, and nothing else. */
  private final boolean convex;

  /** Every corner that juts out must be among the posts. */
  Surfaces(List<Wall> walls, List<Post> posts) {
    this(walls, posts, null, posts.isEmpty());
  }

  private Surfaces(List<Wall> walls, List<Post> posts, @Nullable Wall lone, boolean convex) {
    this.walls = walls.toArray(new Wall[0]);
    this.posts = posts.toArray(new Post[0]);
    this.lone = lone;
    this.convex = convex;
    empty = walls.isEmpty() && posts.isEmpty();
  }

  boolean isEmpty() {
    return empty;
  }

  int count() {
    return walls.length + posts.length;
  }

  /** Just those within reach of a point: the instance in {@code known}, if it has had the same. */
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
    boolean alone = nearPosts.isEmpty() && nearWalls.size() == 1 && nearWalls.getFirst().spans(x, y, reach);
    chosen.set(count(), alone);
    return known.computeIfAbsent(chosen, _ -> new Surfaces(nearWalls, nearPosts, alone ? nearWalls.getFirst() : null, convex));
  }

  /** From a point to the nearest of them. */
  double distance(double x, double y) {
    double least = Double.POSITIVE_INFINITY;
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
    return cosine >= leastCosine ? nearest : Double.POSITIVE_INFINITY;
  }


  /** False only if a straight move keeps further than {@code margin} from everything. */
  boolean mayStop(double x, double y, double moveX, double moveY, double margin) {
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
    for (Wall wall : walls) {
      first = wall.firstTouch(arc, radius, first);
    }
    for (Post post : posts) {
      first = post.firstTouch(arc, radius, first);
    }
    return first;
  }
}
