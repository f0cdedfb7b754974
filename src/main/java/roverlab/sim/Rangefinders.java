package roverlab.sim;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
/**
 * A robot's distance sensors. They are read all together, when the first is asked after a move, so
 * that each nearby surface is visited once.
 */
final class Rangefinders {
  private final Arena arena;
  private final Disc disc;
  private final double radius;
  private Ray[] rays = {};
  private double reach;
  private @Nullable Surroundings surroundings;
  private boolean current;

  Rangefinders(Arena arena, Disc disc, double radius) {
    this.arena = arena;
    this.disc = disc;
    this.radius = radius;
  }

  /** What reads the metres from the rim in this direction. Beyond its range it may read more than the truth. */
  DoubleSupplier add(double cos, double sin, double range) {
    Ray ray = new Ray(cos, sin);
    rays = Arrays.copyOf(rays, rays.length + 1);
    rays[rays.length - 1] = ray;
    reach = Math.max(reach, radius + range);
    surroundings = null;
    current = false;
    return () -> {
      if (!current) {
        cast();
      }
      return ray.length() - radius;
    };
  }

  void moved() {
    current = false;
  }

  private void cast() {
    if (surroundings == null) {
      surroundings = arena.surroundings(reach);
    }
    for (Ray ray : rays) {
      ray.aim(disc);
    }
    surroundings.at(disc.x(), disc.y()).cast(disc.x(), disc.y(), rays);
    current = true;
  }
}
