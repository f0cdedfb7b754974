package roverlab.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.Text;
import roverlab.settings.Setting;
import roverlab.settings.Shorthand;

/** An arena as a plan describes it: a named one, resized or added to, or an outline of its own. */
@Shorthand("preset")
public record ArenaSettings(
    @Setting(label = "Layout", help = "The arena's shape and obstacles.", initial = "square")
        Preset preset,
    @Setting(
            label = "Width",
            help = "Leave empty for the layout's own: 1.5 m for the square.",
            min = 0.2,
            max = LARGEST,
            unit = "m")
        @Nullable Double width,
    @Setting(
            label = "Depth",
            help = "Leave empty for the layout's own: 1.5 m for the square.",
            min = 0.2,
            max = LARGEST,
            unit = "m")
        @Nullable Double depth,
    @Setting(
            label = "Obstacles",
            help = "Posts (x, y, radius) and boxes (x, y, width, depth) to add.",
            initial = "[]",
            max = 200,
            advanced = true)
        List<Obstacle> obstacles,
    @Setting(
            label = "Outline",
            help = "Corners (x, y), in order, of walls that replace the layout's.",
            initial = "[]",
            max = 200,
            advanced = true)
        List<Corner> outline,
    @Setting(
            label = "Tape",
            help = "Corners (x, y), in order, of a closed line of tape. The robot starts on it.",
            max = 1000,
            advanced = true)
        @Nullable List<Corner> line,
    @Setting(
            label = "Tape width",
            help = "Leave empty for 0.02 m.",
            min = 0.001,
            max = 10,
            unit = "m",
            advanced = true)
        @Nullable Double lineWidth) {

  static final double LARGEST = 1000;
  private static final int ROUND_SIDES = 24;
  private static final SmallCache<ArenaSettings, Arena> BUILT = new SmallCache<>(8);
  private static final double USUAL_LINE_WIDTH = 0.02;

  /** The named arenas, with their own width and depth. */
  public enum Preset {
    SQUARE(1.5, 1.5),
    SMALL(0.9, 0.9),
    HALL(3, 2.4),
    CORRIDOR(3, 0.7),
    ROUND(1.8, 1.8),
    L_SHAPE(2, 2),
    PILLARS(2, 2),
    FURNISHED(2.6, 2);

    private final double width;
    private final double depth;

    Preset(double width, double depth) {
      this.width = width;
      this.depth = depth;
    }
  }

  public ArenaSettings {
    if (line != null && line.isEmpty()) {
      line = null;
    }
    if (line != null && line.stream().distinct().count() < 3) {
      throw Refusal.badField("line", Text.of("needs at least 3 corners"));
    }
    if (!outline.isEmpty() && outline.size() < 3) {
      throw Refusal.badField("outline", Text.of("needs at least 3 corners"));
    }
    if (!outline.isEmpty() && (preset != Preset.SQUARE || width != null || depth != null)) {
      throw Refusal.badField(
          "outline",
          Text.of("sets the shape and size itself, so leave out preset, width and depth"));
    }
  }

  /** Runs with the same settings share one arena, and with it what it has worked out. */
  public Arena build() {
    return BUILT.get(this, ArenaSettings::buildAnew);
  }

  private Arena buildAnew() {
    double w = width == null ? preset.width : width;
    double d = depth == null ? preset.depth : depth;
    List<Obstacle> all = new ArrayList<>(presetObstacles(w, d));
    all.addAll(obstacles);
    List<Corner> corners = Objects.requireNonNullElse(line, List.of());
    Tape tape = new Tape(corners, Objects.requireNonNullElse(lineWidth, USUAL_LINE_WIDTH));
    Arena arena = new Arena(outline.isEmpty() ? presetOutline(w, d) : outline, all, tape);
    for (int i = 0; i < obstacles.size(); i++) {
      requireWithin(arena, obstacles.get(i).x(), obstacles.get(i).y(), "obstacles", i);
    }
    for (int i = 0; i < corners.size(); i++) {
      requireWithin(arena, corners.get(i).x(), corners.get(i).y(), "line", i);
    }
    return arena;
  }

  /**
   * Refuses an arena in which a robot of this radius cannot start, as the setting {@code arena}.
   */
  public void requireRoomFor(double radius) {
    try {
      build().startingPose(radius, Rng.world(0));
    } catch (Refusal refusal) {
      throw refusal.within("arena");
    }
  }

  private static void requireWithin(Arena arena, double x, double y, String list, int index) {
    if (x > arena.width() || y > arena.depth()) {
      throw Refusal.badField(
          list + "[" + index + "]",
          Text.of(
              "lies outside the arena, which is {0} by {1} metres", arena.width(), arena.depth()));
    }
  }

  private List<Corner> presetOutline(double w, double d) {
    return switch (preset) {
      case ROUND ->
          IntStream.range(0, ROUND_SIDES)
              .mapToDouble(i -> 2 * Math.PI * i / ROUND_SIDES)
              .mapToObj(
                  a -> new Corner(w / 2 * (1 + StrictMath.cos(a)), d / 2 * (1 + StrictMath.sin(a))))
              .toList();
      case L_SHAPE ->
          List.of(
              new Corner(0, 0),
              new Corner(w, 0),
              new Corner(w, d / 2),
              new Corner(w / 2, d / 2),
              new Corner(w / 2, d),
              new Corner(0, d));
      default -> Arena.corners(0, 0, w, d);
    };
  }

  private List<Obstacle> presetObstacles(double w, double d) {
    double post = 0.06 * Math.min(w, d);
    return switch (preset) {
      case PILLARS ->
          List.of(
              new Obstacle(0.3 * w, 0.3 * d, post, null, null),
              new Obstacle(0.72 * w, 0.4 * d, post, null, null),
              new Obstacle(0.42 * w, 0.72 * d, post, null, null));
      case FURNISHED ->
          List.of(
              new Obstacle(0.15 * w, 0.875 * d, null, 0.3 * w, 0.25 * d),
              new Obstacle(0.62 * w, 0.45 * d, null, 0.2 * w, 0.2 * d),
              new Obstacle(0.25 * w, 0.3 * d, post, null, null));
      default -> List.of();
    };
  }
}
