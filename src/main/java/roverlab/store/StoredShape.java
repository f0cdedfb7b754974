package roverlab.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import roverlab.core.Shape;
import roverlab.settings.Json;

/**
 * Reads a run's shape. Version 0.1 stored no objective, measures, labels or wheel speeds: it had
 * one task for each axis, and these are what those two would have said.
 */
public final class StoredShape extends JsonDeserializer<Shape> {
  private static final String BY_MINUTE =
      """
      {"objective": "score", "measures": ["contacts", "metres", "turning"],
       "labels": {"sensors": {"left": "left", "right": "right"},
         "actions": {"forward": "forward", "back": "back", "left": "turn left", "right": "turn right"}},
       "driving": {"wheels": [{"left": 1, "right": 1}, {"left": -1, "right": -1},
         {"left": -1, "right": 1}, {"left": 1, "right": -1}]}}""";

  @Override
  public Shape deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    JsonNode json = context.readTree(parser);
    if (json instanceof ObjectNode shape && !shape.has("objective")) {
      if (shape.path("axis").asText().equals("minute")) {
        shape.setAll((ObjectNode) Json.parse(BY_MINUTE));
      } else {
        shape.put("objective", "actions").putArray("measures");
        ObjectNode labels = shape.putObject("labels");
        labels.putObject("sensors");
        ObjectNode actions = labels.putObject("actions");
        shape.path("actions").forEach(name -> actions.set(name.asText(), name));
      }
    }
    return context.readTreeAsValue(json, Shape.class);
  }
}
