package roverlab.run;

import roverlab.core.Text;

/** The words shown for the names that records use. A name without one is shown as it is. */
public final class Labels {
  private Labels() {}

  public static Text action(String name) {
    return switch (name) {
      case "forward" -> Text.of("forward");
      case "back" -> Text.of("back");
      case "left" -> Text.of("turn left");
      case "right" -> Text.of("turn right");
      case "north" -> Text.of("north");
      case "north-east" -> Text.of("north-east");
      case "east" -> Text.of("east");
      case "south-east" -> Text.of("south-east");
      case "south" -> Text.of("south");
      case "south-west" -> Text.of("south-west");
      case "west" -> Text.of("west");
      case "north-west" -> Text.of("north-west");

      default -> Text.plain(name);
    };
  }

  public static Text sensor(String name) {
    return switch (name) {
      case "left" -> Text.of("left");
      case "right" -> Text.of("right");
      default -> Text.plain(name);
    };
  }

  /** For the names that the lab itself gives to robots. */
  public static Text robot(String name) {
    return switch (name) {
      case "simulated robot" -> Text.of("simulated robot");
      case "Simulated robot" -> Text.of("Simulated robot");
      case "Reference build" -> Text.of("Reference build");
      default -> Text.plain(name);
    };
  }

  public static Text measure(String name) {
    return switch (name) {
      case "regression" -> Text.of("Importance (regression coefficient)");
      case "unit-free" -> Text.of("Importance (unit-free, 0 to 1)");
      default -> Text.plain(name);
    };
  }
}
