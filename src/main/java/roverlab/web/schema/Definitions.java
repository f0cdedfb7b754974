package roverlab.web.schema;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import roverlab.settings.Json;

/**
 * The named schemas of one document, each written once and referred to from wherever it is used.
 */
public final class Definitions {
  private final String location;
  private final Map<String, String> names = new HashMap<>();
  private final ObjectNode schemas = object();

  /** {@code location} is where the document keeps them, such as {@code #/$defs/}. */
  public Definitions(String location) {
    this.location = location;
  }

  static ObjectNode object() {
    return Json.MAPPER.createObjectNode();
  }

  static ObjectNode ofType(String type) {
    return object().put("type", type);
  }

  static ObjectNode anyOf(ObjectNode one, ObjectNode other) {
    ObjectNode schema = object();
    schema.putArray("anyOf").add(one).add(other);
    return schema;
  }

  static ObjectNode orNull(ObjectNode schema) {
    if (schema.path("type").isTextual() && !schema.has("enum")) {
      String type = schema.get("type").asText();
      schema.putArray("type").add(type).add("null");
      return schema;
    }
    return schema.isEmpty() || schema.path("type").isArray()
        ? schema
        : anyOf(schema, ofType("null"));
  }

  public ObjectNode schemas() {
    return schemas;
  }

  /** {@code use} ends the name, and tells a record as it is read from the same as it is written. */
  ObjectNode refer(Class<?> type, String use, Supplier<ObjectNode> schema) {
    String key = use + type.getName();
    String name = names.get(key);
    if (name == null) {
      String plain =
          type.getName().substring(type.getPackageName().length() + 1).replace("$", "") + use;
      name = plain;
      for (int n = 2; names.containsValue(name); n++) {
        name = plain + n;
      }
      names.put(key, name);
      schemas.set(name, schema.get());
    }
    return object().put("$ref", location + name);
  }
}
