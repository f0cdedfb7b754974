package roverlab.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import roverlab.core.Text;

/** Tells sets of settings apart by the values in which they differ. */
public final class Differences {
  /** Past so many, a difference is named only if it tells more of them apart. */
  private static final int ALWAYS_NAMED = 3;

  private Differences() {}

  /** A learner's and a task's settings as one object. The task's give way where keys clash. */
  public static ObjectNode together(JsonNode learner, JsonNode task) {
    ObjectNode all = learner.deepCopy();
    task.properties()
        .forEach(
            setting ->
                all.set(
                    (all.has(setting.getKey()) ? "task." : "") + setting.getKey(),
                    setting.getValue()));
    return all;
  }

  /**
   * For each, what sets it apart, such as {@code chassis.speed} and {@code 0.3}. Only equal
   * settings get equal labels.
   */
  public static List<Map<String, String>> labels(List<? extends JsonNode> settings) {
    List<Map<String, String>> labels = new ArrayList<>();
    settings.forEach(_ -> labels.add(new LinkedHashMap<>()));
    compare("", List.copyOf(settings), labels);
    return labels;
  }

  /** Such as {@code alpha=0.1 gamma=0.9}. */
  public static String join(Map<String, String> label) {
    return label.entrySet().stream()
        .map(setting -> setting.getKey() + "=" + setting.getValue())
        .collect(Collectors.joining(" "));
  }

  private static void compare(
      String path, List<JsonNode> values, List<Map<String, String>> labels) {
    if (values.stream().distinct().limit(2).count() < 2) {
      return;
    }
    note(path, values, labels);
    Set<String> keys = new LinkedHashSet<>();
    // A preset's name says more than all that follows from it.
    values.stream().filter(value -> value.has("preset")).forEach(_ -> keys.add("preset"));
    values.forEach(value -> value.fieldNames().forEachRemaining(keys::add));
    for (String key : keys) {
      String inner = path.isEmpty() ? key : key.equals("preset") ? path : path + "." + key;
      compare(inner, values.stream().map(value -> value.path(key)).toList(), labels);
    }
    int items = values.stream().filter(JsonNode::isArray).mapToInt(JsonNode::size).max().orElse(0);
    for (int item = 0; item < items; item++) {
      int index = item;
      compare(
          path + "[" + index + "]", values.stream().map(list -> list.path(index)).toList(), labels);
    }
  }

  private static void note(String path, List<JsonNode> values, List<Map<String, String>> labels) {
    long apartBefore = labels.stream().distinct().count();
    boolean crowded = labels.stream().anyMatch(label -> label.size() >= ALWAYS_NAMED);
    for (int each = 0; each < values.size(); each++) {
      JsonNode value = values.get(each);
      if (value.isValueNode() && !value.isNull()) {
        labels.get(each).put(path, plain(value));
      }
    }
    if (crowded && labels.stream().distinct().count() == apartBefore) {
      labels.forEach(label -> label.remove(path));
    }
  }

  public static String plain(JsonNode value) {
    return value.isFloatingPointNumber()
        ? Text.plain(value.doubleValue()).toString()
        : value.asText();
  }
}
