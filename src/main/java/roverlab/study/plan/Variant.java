package roverlab.study.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Differences;
import roverlab.settings.Field;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.OneOf;
import roverlab.settings.Settings;
import roverlab.settings.Shorthand;

/**
 * Settings with one value picked from each list that stood in place of a value.
 *
 * @param picked each listed setting's name, such as {@code arena.width}, and the value picked
 */
record Variant(JsonNode json, Map<String, String> picked) {
  private static final int LONGEST_LABEL = 40;

  /** No settings record has so many, so an object with more is left for reading to refuse. */
  private static final int MOST_KEYS = 40;

  /** Every combination, the last list varying fastest. Reading the results checks their values. */
  static List<Variant> expand(Class<?> type, JsonNode json) {
    return json.isArray() ? eachOf(type, json, Settings.TYPE, "") : within(type, json, "");
  }

  private static List<Variant> eachOf(Class<?> type, JsonNode list, String name, String prefix) {
    if (list.isEmpty()) {
      throw Refusal.badInput(Text.of("is an empty list: give at least one value"));
    }
    Expansion.checkArmCount(list.size());
    List<String> labels = labels(list);
    List<Variant> variants = new ArrayList<>();
    for (int i = 0; i < list.size(); i++) {
      for (Variant inner : within(type, list.get(i), prefix)) {
        Map<String, String> picked = new LinkedHashMap<>();
        if (list.size() > 1) {
          picked.put(name, labels.get(i));
        }
        picked.putAll(inner.picked);
        variants.add(new Variant(inner.json, picked));
      }
      Expansion.checkArmCount(variants.size());
    }
    return variants;
  }

  private static List<Variant> within(Class<?> type, JsonNode json, String prefix) {
    if (!json.isObject() || type == String.class || json.size() > MOST_KEYS) {
      return List.of(new Variant(json, Map.of()));
    }
    List<Variant> variants = List.of(new Variant(Json.MAPPER.createObjectNode(), Map.of()));
    for (Map.Entry<String, JsonNode> entry : json.properties()) {
      List<Variant> values;
      try {
        values = valuesOf(type, entry.getKey(), entry.getValue(), prefix);
      } catch (Refusal refusal) {
        throw refusal.within(entry.getKey());
      }
      Expansion.checkArmCount((long) variants.size() * values.size());
      variants =
          variants.stream()
              .flatMap(variant -> values.stream().map(value -> variant.with(entry.getKey(), value)))
              .toList();
    }
    return variants;
  }

  private static List<Variant> valuesOf(Class<?> owner, String key, JsonNode value, String prefix) {
    Optional<Field> field = key.equals(Settings.TYPE) ? Optional.empty() : fieldNamed(owner, key);
    if (field.isPresent() && field.get().list()) {
      return List.of(new Variant(value, Map.of()));
    }
    String own = field.map(Field::name).orElse(key);
    Shorthand shorthand = owner.getAnnotation(Shorthand.class);
    boolean standsForOwner =
        shorthand != null && shorthand.value().equals(own) && !prefix.isEmpty();
    String name = standsForOwner ? prefix.substring(0, prefix.length() - 1) : prefix + own;
    Class<?> type = field.<Class<?>>map(Field::type).orElse(String.class);
    return value.isArray()
        ? eachOf(type, value, name, name + ".")
        : within(type, value, name + ".");
  }

  /** A family's own type may be a list too, so all its members are searched. */
  private static Optional<Field> fieldNamed(Class<?> owner, String key) {
    List<? extends Class<?>> records =
        owner.isAnnotationPresent(OneOf.class) ? Settings.members(owner) : List.of(owner);
    Map<String, Field> fields = new HashMap<>();
    records.stream()
        .filter(Class::isRecord)
        .flatMap(record -> Field.of(record).stream())
        .forEach(field -> fields.putIfAbsent(field.name(), field));
    return Names.match(key, fields.keySet()).map(fields::get);
  }

  /**
   * Each value as it was typed or, if that is long, the part in which it differs from the others.
   */
  private static List<String> labels(JsonNode list) {
    List<JsonNode> values = list.valueStream().toList();
    List<String> labels = new ArrayList<>();
    List<Map<String, String>> apart = null;
    for (JsonNode value : values) {
      String typed =
          value.isValueNode()
              ? Differences.plain(value)
              : value.toString().replaceAll("[\"{}]", "").replace(",", " ");
      if (value.isContainerNode() && typed.length() > LONGEST_LABEL) {
        apart = apart == null ? Differences.labels(values) : apart;
        typed = Differences.join(apart.get(labels.size())).replace('=', ':');
      }
      labels.add(
          typed.isEmpty() || labels.contains(typed) ? typed + "#" + (labels.size() + 1) : typed);
    }
    return labels;
  }

  private Variant with(String key, Variant value) {
    ObjectNode copy = Json.MAPPER.createObjectNode().setAll((ObjectNode) json);
    Map<String, String> all = new LinkedHashMap<>(picked);
    all.putAll(value.picked);
    return new Variant(copy.set(key, value.json), all);
  }
}
