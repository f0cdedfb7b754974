package roverlab.sim;

import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Setting;

/** A round post, given a radius, or a box, given a width and depth. */
public record Obstacle(
    @Setting(
            label = "X",
            help = "Of its centre, from the left edge.",
            min = 0,
            max = ArenaSettings.LARGEST,
            unit = "m")
        double x,
    @Setting(
            label = "Y",
            help = "Of its centre, from the bottom edge.",
            min = 0,
            max = ArenaSettings.LARGEST,
            unit = "m")
        double y,
    @Setting(
            label = "Radius",
            help = "Makes it a round post.",
            min = 0.001,
            max = ArenaSettings.LARGEST,
            unit = "m")
        @Nullable Double radius,
    @Setting(
            label = "Width",
            help = "Of a box, along x.",
            min = 0.001,
            max = ArenaSettings.LARGEST,
            unit = "m")
        @Nullable Double width,
    @Setting(
            label = "Depth",
            help = "Of a box, along y.",
            min = 0.001,
            max = ArenaSettings.LARGEST,
            unit = "m")
        @Nullable Double depth) {

  public Obstacle {
    boolean post = radius != null && width == null && depth == null;
    boolean box = radius == null && width != null && depth != null;
    if (!post && !box) {
      throw Refusal.badInput(Text.of("needs either a radius, or a width and a depth"));
    }
  }
}
