package roverlab.run;

import roverlab.core.Text;

/** The words shown for the names that records use. A name without one is shown as it is. */
public final class Labels {
  public static final String SIMULATED_ROBOT = "simulated robot";

  private Labels() {}

  /** For the names that the lab itself gives to robots. */
  public static Text robot(String name) {
    return switch (name) {
      case SIMULATED_ROBOT -> Text.of("simulated robot");
      case "Simulated robot" -> Text.of("Simulated robot");
      case "Reference build" -> Text.of("Reference build");
      default -> Text.plain(name);
    };
  }

  public static Text measure(String name) {
    return switch (name) {
      case "regression" -> Text.of("Importance (regression coefficient)");
      case "decisions" -> Text.of("Importance (to decisions, 0 to 1)");
      case "unit-free" -> Text.of("Importance (unit-free, 0 to 1)");
      default -> Text.plain(name);
    };
  }
}
