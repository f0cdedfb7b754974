package roverlab.faults;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Random;
import roverlab.core.Refusal;
import roverlab.settings.Field;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;

/**
 * Draws settings from the edges of their declared ranges. It knows no setting by name, so a new one
 * is drawn as soon as it is declared.
 */
final class EdgeSettings {
  private static final int LONGEST_UNBOUNDED = 200;

  private final Random random;

  EdgeSettings(long seed) {
    random = new Random(seed);
  }

  /** One member of a family: its defaults or a preset, with a few settings moved to an edge. */
  ObjectNode member(Class<? extends Record> kind) {
    List<String> presets = Settings.presetNames(kind);
    ObjectNode base =
        presets.isEmpty()
            ? Settings.write(Settings.defaults(kind))
            : Settings.write(Settings.read(kind, Settings.preset(kind, pick(presets))));
    return moved(kind, base);
  }

  /** Each move is kept only if the settings are still legal, so that they add up. */
  ObjectNode moved(Class<?> type, ObjectNode legal) {
    ObjectNode kept = legal;
    for (int moves = 1 + random.nextInt(8); moves > 0; moves--) {
      ObjectNode next = kept.deepCopy();
      move(type, next);
      try {
        Settings.read(type, next);
        kept = next;
      } catch (Refusal atOddsWithAnother) {
        // Ranges are declared one by one, and some settings limit each other.
      }
    }
    return kept;
  }

  private void move(Class<?> type, ObjectNode settings) {
    List<Field> fields = Field.of(type);
    if (fields.isEmpty()) {
      return;
    }
    Field field = pick(fields);
    JsonNode now = settings.path(field.name());
    if (!field.list()) {
      settings.set(field.name(), edge(field, now));
    } else if (now instanceof ArrayNode items && !items.isEmpty() && random.nextBoolean()) {
      int index = random.nextInt(items.size());
      items.set(index, edge(field, items.get(index)));
    } else {
      settings.set(field.name(), resized(field, now));
    }
  }

  private ArrayNode resized(Field field, JsonNode now) {
    ArrayNode items = Json.MAPPER.createArrayNode();
    for (int index = 0, length = length(field); index < length; index++) {
      JsonNode item = now.isEmpty() ? fresh(field.type()) : now.get(index % now.size()).deepCopy();
      if (index >= now.size() && item instanceof ObjectNode copy && copy.has("name")) {
        copy.put("name", "copy" + index);
      }
      items.add(item);
    }
    return items;
  }

  /** An item with some of its numbers small, which is the likeliest to fit among the others. */
  private JsonNode fresh(Class<?> type) {
    ObjectNode item = Json.MAPPER.createObjectNode();
    if (type.isRecord()) {
      Field.of(type).stream()
          .filter(
              field -> field.form() == Field.Form.NUMBER && field.declared().initial().isEmpty())
          .limit(3)
          .forEach(
              field ->
                  item.put(
                      field.name(),
                      Math.max(0, field.declared().min())
                          + (field.required() ? random.nextDouble() : 0)));
    }
    return item;
  }

  private JsonNode edge(Field field, JsonNode now) {
    Setting declared = field.declared();
    double bound = random.nextInt(3) == 0 ? declared.min() : declared.max();
    return switch (field.form()) {
      case NUMBER ->
          Json.MAPPER.valueToTree(Math.clamp(bound, -Double.MAX_VALUE, Double.MAX_VALUE));
      case WHOLE_NUMBER -> Json.MAPPER.valueToTree((long) bound);
      case BOOLEAN -> Json.MAPPER.valueToTree(random.nextBoolean());
      case STRING -> TextNode.valueOf("壁".repeat(length(field)));
      case CHOICE -> TextNode.valueOf(pick(field.choices()));
      case RECORD, FAMILY -> {
        ObjectNode inner = now instanceof ObjectNode set ? set : Json.MAPPER.createObjectNode();
        if (field.form() == Field.Form.RECORD) {
          move(field.type(), inner);
        } else {
          Settings.member(field.type(), inner.path(Settings.TYPE).asText())
              .ifPresent(kind -> move(kind, inner));
        }
        yield inner;
      }
      case ANY -> now.isMissingNode() ? Json.MAPPER.nullNode() : now;
    };
  }

  private int length(Field field) {
    Setting declared = field.declared();
    return (int)
        (random.nextInt(3) == 0
            ? Math.max(0, declared.min())
            : Double.isFinite(declared.max()) ? declared.max() : LONGEST_UNBOUNDED);
  }

  <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
