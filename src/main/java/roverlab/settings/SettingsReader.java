package roverlab.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** Builds settings records from JSON objects; a refusal carries the path of each field at fault. */
final class SettingsReader {
  /**
   * A list is read no further after this many bad items, so a large wrong one is refused quickly.
   */
  private static final int MOST_BAD_ITEMS = 20;

  private SettingsReader() {}

  static Object object(Class<?> type, JsonNode json) {
    boolean family = type.isAnnotationPresent(OneOf.class);
    Shorthand shorthand = type.getAnnotation(Shorthand.class);
    if (json.isTextual() && (family || shorthand != null)) {
      String key = shorthand == null ? Settings.TYPE : shorthand.value();
      return object(type, Json.MAPPER.createObjectNode().set(key, json));
    }
    if (!json.isObject()) {
      throw Refusal.badInput(Text.of("must be a JSON object, not {0}", Scalars.shown(json)));
    }
    return family ? member(type, json) : record(type, byKnownName(type, json));
  }

  private static Object member(Class<?> family, JsonNode json) {
    Map<String, Class<?>> members = new LinkedHashMap<>();
    for (Class<?> member : Settings.members(family)) {
      members.put(Settings.typeOf(member), member);
      Settings.presetNames(member).forEach(preset -> members.put(preset, member));
    }
    String name = chosenType(List.copyOf(members.keySet()), json);
    Class<?> member = Objects.requireNonNull(members.get(name));
    Map<String, JsonNode> given = byKnownName(member, json);
    if (!name.equals(Settings.typeOf(member))) {
      byKnownName(member, Settings.preset(member, name)).forEach(given::putIfAbsent);
    }
    return record(member, given);
  }

  private static String chosenType(List<String> types, JsonNode json) {
    for (Map.Entry<String, JsonNode> entry : json.properties()) {
      if (Names.match(entry.getKey(), List.of(Settings.TYPE)).isPresent()) {
        try {
          return types.get(Scalars.choice(types, entry.getValue()));
        } catch (Refusal refusal) {
          throw refusal.within(Settings.TYPE);
        }
      }
    }
    throw Refusal.badField(
        Settings.TYPE, Text.of("is required: one of {0}", String.join(", ", types)));
  }

  private static Object record(Class<?> type, Map<String, JsonNode> given) {
    List<Field> fields = Field.of(type);
    @Nullable Object[] values = new Object[fields.size()];
    Class<?>[] types = new Class<?>[fields.size()];
    List<Refusal> mistakes = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      Field field = fields.get(i);
      types[i] = field.component().getType();
      try {
        values[i] = value(field, given.get(field.name()));
      } catch (Refusal refusal) {
        mistakes.add(refusal.within(field.name()));
      }
    }
    if (!mistakes.isEmpty()) {
      throw Refusal.ofAll(mistakes);
    }
    try {
      return type.getDeclaredConstructor(types).newInstance(values);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Settings records must be public", e);
    }
  }

  private static Map<String, JsonNode> byKnownName(Class<?> type, JsonNode json) {
    List<String> known = new ArrayList<>(Field.of(type).stream().map(Field::name).toList());
    if (type.isAnnotationPresent(Kind.class)) {
      known.add(Settings.TYPE);
    }
    Map<String, JsonNode> given = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : json.properties()) {
      String key = entry.getKey();
      if (key.equals("$schema")) {
        continue;
      }
      String name = Names.match(key, known).orElseThrow(() -> unknownKey(key, known));
      if (given.put(name, entry.getValue()) != null) {
        throw Refusal.badField(name, Text.of("is given twice"));
      }
    }
    return given;
  }

  private static Refusal unknownKey(String key, List<String> known) {
    return Refusal.badField(
        Scalars.shortened(key),
        Text.of(
            "is not a setting here; the nearest is {0}", Names.nearest(key, known).orElse("-")));
  }

  private static @Nullable Object value(Field field, @Nullable JsonNode given) {
    boolean absent =
        given == null || given.isNull() || (given.isTextual() && given.asText().isBlank());
    JsonNode json = absent ? field.initial() : given;
    if (json == null) {
      if (field.nullable()) {
        return null;
      }
      throw Refusal.badInput(Text.of("is required"));
    }
    return field.list() ? list(field, json) : item(field, json);
  }

  private static List<Object> list(Field field, JsonNode json) {
    Setting declared = field.declared();
    String word = declared.orWord();
    if (!json.isArray()) {
      if (word.isEmpty()) {
        throw Refusal.badInput(Text.of("must be a list in [ ], not {0}", Scalars.shown(json)));
      } else if (Names.match(json.asText(), List.of(word)).isEmpty()) {
        throw Refusal.badInput(
            Text.of("must be a list in [ ] or the word {0}, not {1}", word, Scalars.shown(json)));
      }
      return List.of();
    }
    if (json.size() < declared.min()) {
      throw Refusal.badInput(Text.of("must have at least {0} entries", declared.min()));
    }
    if (json.size() > declared.max()) {
      throw Refusal.badInput(
          Text.of("must have at most {0} entries, not {1}", declared.max(), json.size()));
    }
    List<Object> items = new ArrayList<>();
    List<Refusal> mistakes = new ArrayList<>();
    for (int i = 0; i < json.size() && mistakes.size() < MOST_BAD_ITEMS; i++) {
      try {
        items.add(item(field, json.get(i)));
      } catch (Refusal refusal) {
        mistakes.add(refusal.within("[" + i + "]"));
      }
    }
    if (!mistakes.isEmpty()) {
      throw Refusal.ofAll(mistakes);
    }
    return List.copyOf(items);
  }

  private static Object item(Field field, JsonNode json) {
    return switch (field.form()) {
      case NUMBER, WHOLE_NUMBER -> Scalars.number(field, json);
      case BOOLEAN -> Scalars.choice(List.of("false", "true"), json) == 1;
      case STRING -> Scalars.string(field, json);
      case CHOICE -> field.type().getEnumConstants()[Scalars.choice(field.choices(), json)];
      case RECORD, FAMILY -> object(field.type(), json);
      case ANY -> json;
    };
  }
}
