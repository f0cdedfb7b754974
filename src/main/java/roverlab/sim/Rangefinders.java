package roverlab.sim;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A robot's distance sensors. They are read all together, when the first is asked after a move, so
 * that each nearby surface is turned into the robot's frame only once.
 */
final class Rangefinders {
  /** Beams go this much beyond the longest range, so that meeting nothing reads as out of range. */
  private static final double OVERREACH = 1.001;

  private final Arena arena;
  private final Disc disc;
  private final double radius;
  private Ray[] rays = {};
  private double reach;
  private @Nullable Surroundings surroundings;
  private boolean current;

  /** One beam from the robot's centre, turned from its heading by (cos, sin). */
  private static final class Ray {
    final double cos;
    final double sin;

    /**
     * The bits of 1 ÷ its length, which takes no division to find. Positive numbers have the same
     * order as their bits.
     */
    long nearness;

    Ray(double cos, double sin) {
      this.cos = cos;
      this.sin = sin;
    }

    /**
     * Ends at this surface if it is the nearest so far, unless the margin is negative. Whether a
     * beam hits is a coin toss to the processor, so this decides by sign bits and not by a branch.
     */
    void meet(double itsNearness, double margin) {
      long missed = Double.doubleToRawLongBits(margin) >> 63;
      nearness = Math.max(nearness, Double.doubleToRawLongBits(itsNearness) | missed);
    }
  }

  Rangefinders(Arena arena, Disc disc, double radius) {
    this.arena = arena;
    this.disc = disc;
    this.radius = radius;
  }

  /** What reads the metres from the rim in this direction, or anything beyond the range. */
  DoubleSupplier add(double cos, double sin, double range) {
    Ray ray = new Ray(cos, sin);
    rays = Arrays.copyOf(rays, rays.length + 1);
    rays[rays.length - 1] = ray;
    reach = Math.max(reach, OVERREACH * (radius + range));
    surroundings = null;
    current = false;
    return () -> {
      if (!current) {
        cast();
      }
      return 1 / Double.longBitsToDouble(ray.nearness) - radius;
    };
  }

  void moved() {
    current = false;
  }

  private void cast() {
    if (surroundings == null) {
      surroundings = arena.surroundings(reach);
    }
    long least = Double.doubleToRawLongBits(1 / reach);
    for (Ray ray : rays) {
      ray.nearness = least;
    }
    Surfaces near = surroundings.at(disc.x(), disc.y());
    for (Wall wall : near.walls) {
      castOn(wall);
    }
    for (Post post : near.posts) {
      if (post.radius() > 0) {
        castOn(post);
      }
    }
    current = true;
  }

  private void castOn(Wall wall) {
    double ahead = disc.ahead(wall.dx(), wall.dy());
    double left = disc.left(wall.dx(), wall.dy());
    double along = wall.along(disc.x(), disc.y());
    double perAcross = 1 / wall.across(disc.x(), disc.y());
    double half = wall.half() + Wall.SLACK;
    for (Ray ray : rays) {
      double nearness = (left * ray.cos - ahead * ray.sin) * perAcross;
      ray.meet(
          nearness,
          half * nearness - Math.abs(along * nearness + ahead * ray.cos + left * ray.sin));
    }
  }

  private void castOn(Post post) {
    double ahead = disc.ahead(post.x() - disc.x(), post.y() - disc.y());
    double left = disc.left(post.x() - disc.x(), post.y() - disc.y());
    double sizeSquared = post.radius() * post.radius();
    // The lengths to where a beam enters and leaves a circle always have this product.
    double perProduct = 1 / (ahead * ahead + left * left - sizeSquared);
    for (Ray ray : rays) {
      double across = ahead * ray.sin - left * ray.cos;
      double halfChordSquared = sizeSquared - across * across;
      double leaves = ahead * ray.cos + left * ray.sin + Math.sqrt(Math.abs(halfChordSquared));
      ray.meet(leaves * perProduct, halfChordSquared);
    }
  }
}
