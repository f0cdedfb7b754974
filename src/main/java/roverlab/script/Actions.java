package roverlab.script;

import com.fasterxml.jackson.databind.JsonNode;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Text;

/** Reads a script's actions, and refuses any that the task does not have. */
final class Actions {
  private Actions() {}

  /** In the form of {@link Request#actions}. */
  static double[] read(JsonNode actions, Shape shape, int environments) {
    if (!actions.isArray() || actions.size() != environments) {
      throw Refusal.badField(
          "actions", Text.of("must be a list of {0}, one for each environment", environments));
    }
    double[] read = new double[shape.continuous() ? 2 * environments : environments];
    for (int index = 0; index < environments; index++) {
      JsonNode action = actions.get(index);
      if (!shape.continuous()) {
        read[index] = listed(action, shape.actions().size());
      } else if (action.isArray()
          && action.size() == 2
          && isSpeed(action.get(0))
          && isSpeed(action.get(1))) {
        read[2 * index] = action.get(0).asDouble();
        read[2 * index + 1] = action.get(1).asDouble();
      } else {
        throw Refusal.badField(
            "action", Text.of("must be two wheel speeds from −1 to 1, not {0}", shown(action)));
      }
    }
    return read;
  }

  private static int listed(JsonNode action, int count) {
    double value = action.asDouble();
    if (!action.isNumber() || value != (int) value || value < 0 || value >= count) {
      throw Refusal.badField(
          "action",
          Text.of("must be a whole number from 0 to {0}, not {1}", count - 1, shown(action)));
    }
    return (int) value;
  }

  private static boolean isSpeed(JsonNode speed) {
    return speed.isNumber() && Math.abs(speed.asDouble()) <= 1;
  }

  private static String shown(JsonNode action) {
    String text = action.isNumber() ? action.asText() : action.toString();
    return text.length() > 60 ? text.substring(0, 60) + "…" : text;
  }
}
