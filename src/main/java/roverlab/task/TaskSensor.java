package roverlab.task;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Channel;
import roverlab.core.Refusal;
import roverlab.core.Sensor;
import roverlab.core.Text;
import roverlab.settings.Names;
import roverlab.settings.Setting;

/**
 * One sensor of a {@link CustomTask}. What its kind has no use for is null, and the rest is set.
 */
public record TaskSensor(
    @Setting(label = "Name", help = "What formulas call it: letters, digits and _.", max = 32)
        String name,
    @Setting(
            label = "Kind",
            help =
                "Metres to the nearest thing, whether one is within range, whether a spot is on the tape, or pure noise from 0 to 1.")
        Kind kind,
    @Setting(
            label = "Angle",
            help = "From straight ahead, left positive. Leave empty for 0.",
            min = -360,
            max = 360,
            unit = "°")
        @Nullable Double angle,
    @Setting(
            label = "Range",
            help = "From the rim. Leave empty for 1 m, or 0.15 m for an obstacle sensor.",
            min = 0.001,
            max = 2000,
            unit = "m")
        @Nullable Double range,
    @Setting(
            label = "Noise",
            help = "The standard deviation of a simulated distance.",
            min = 0,
            max = 100,
            unit = "m",
            usedIn = Setting.Use.SIMULATOR)
        @Nullable Double noise,
    @Setting(
            label = "Ahead",
            help = "How far a line sensor is ahead of the robot's centre.",
            min = -10,
            max = 10,
            unit = "m")
        @Nullable Double ahead,
    @Setting(
            label = "To the left",
            help = "How far a line sensor is to the left of the robot's centre.",
            min = -10,
            max = 10,
            unit = "m")
        @Nullable Double left,
    @Setting(
            label = "Levels",
            help =
                "Equal bins, for learners with tables. Leave empty for 5, or 2 for a sensor that reads 0 or 1.",
            min = 1,
            max = Sensor.MOST_LEVELS)
        @Nullable Integer levels) {

  /** What it reads. */
  public enum Kind {
    DISTANCE,
    OBSTACLE,
    LINE,
    NOISE
  }

  public TaskSensor {
    name = FormulaNames.ofSensor(name);
    boolean beam = kind == Kind.DISTANCE || kind == Kind.OBSTACLE;
    angle = setting("angle", angle, kind, beam, 0);
    range = setting("range", range, kind, beam, kind == Kind.DISTANCE ? 1 : 0.15);
    noise = setting("noise", noise, kind, kind == Kind.DISTANCE, 0);
    ahead = setting("ahead", ahead, kind, kind == Kind.LINE, 0);
    left = setting("left", left, kind, kind == Kind.LINE, 0);
    levels = Objects.requireNonNullElse(levels, kind == Kind.OBSTACLE || kind == Kind.LINE ? 2 : 5);
  }

  private static @Nullable Double setting(
      String key, @Nullable Double given, Kind kind, boolean applies, double usual) {
    if (applies) {
      return Objects.requireNonNullElse(given, usual);
    } else if (orZero(given) != 0) {
      throw Refusal.badField(
          key,
          Text.of("has no effect on a sensor of the kind {0}, so leave it out", Names.of(kind)));
    }
    return null;
  }

  Sensor described() {
    return new Sensor(
        name,
        Objects.requireNonNull(levels),
        0,
        kind == Kind.DISTANCE ? orZero(range) : 1,
        orZero(noise));
  }

  /** What a body must have for it; null for noise, which the task makes itself. */
  @Nullable Channel channel() {
    return switch (kind) {
      case DISTANCE -> channel(Channel.Kind.DISTANCE);
      case OBSTACLE -> channel(Channel.Kind.OBSTACLE);
      case LINE -> channel(Channel.Kind.LINE);
      case NOISE -> null;
    };
  }

  private Channel channel(Channel.Kind reads) {
    return new Channel(name, reads, orZero(angle), orZero(range), orZero(ahead), orZero(left));
  }

  private static double orZero(@Nullable Double value) {
    return value == null ? 0 : value;
  }
}
