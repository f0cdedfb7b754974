package roverlab.library;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;

/**
 * Writes out the saved tasks that one request names. A name stands where a task's type does, and
 * settings beside it replace the task's own, as with a preset.
 */
public final class TaskNames {
  private final TaskLibrary library;
  private long charactersAdded;

  private TaskNames(TaskLibrary library) {
    this.library = library;
  }

  /** A request with one task, changed in place. What is malformed is left for reading. */
  public static JsonNode expand(JsonNode request, TaskLibrary library) {
    change(request, "task", new TaskNames(library)::one);
    return request;
  }

  /** The same for a study's plan, which can grow a hundredfold: never call it in the server. */
  public static JsonNode expandPlan(JsonNode plan, TaskLibrary library) {
    TaskNames names = new TaskNames(library);
    change(plan, "task", names::task);
    keyOf(plan, "arms")
        .ifPresent(arms -> plan.get(arms).forEach(arm -> change(arm, "task", names::ofArm)));
    return plan;
  }

  /** An arm's object is merged with the plan's task, whereas a name, or a list, replaces it. */
  private JsonNode ofArm(JsonNode task) {
    JsonNode expanded = task(task);
    return task.isTextual() && expanded.isObject()
        ? Json.MAPPER.createArrayNode().add(expanded)
        : expanded;
  }

  private JsonNode task(JsonNode task) {
    String typeKey = keyOf(task, Settings.TYPE).orElse(Settings.TYPE);
    JsonNode type = task.path(typeKey);
    if (task.isArray()) {
      return eachOf(task, each -> each.isArray() ? each : task(each));
    } else if (type.isArray() && type.valueStream().anyMatch(each -> saved(each).isPresent())) {
      return eachOf(type, each -> task(withType(task, typeKey, each)));
    }
    return one(task);
  }

  private JsonNode one(JsonNode task) {
    String typeKey = keyOf(task, Settings.TYPE).orElse(Settings.TYPE);
    return saved(task.isTextual() ? task : task.path(typeKey))
        .<JsonNode>map(saved -> changed(library.read(saved), task, typeKey))
        .orElse(task);
  }

  private Optional<SavedTask> saved(JsonNode type) {
    return type.isTextual() && !TaskLibrary.isBuiltIn(type.asText())
        ? library.find(type.asText())
        : Optional.empty();
  }

  private ObjectNode changed(ObjectNode saved, JsonNode changes, String typeKey) {
    for (Map.Entry<String, JsonNode> change : changes.properties()) {
      if (!change.getKey().equals(typeKey)) {
        saved.set(keyOf(saved, change.getKey()).orElse(change.getKey()), change.getValue());
      }
    }
    return counted(saved);
  }

  private ObjectNode withType(JsonNode task, String typeKey, JsonNode type) {
    ObjectNode copy = Json.MAPPER.createObjectNode().setAll((ObjectNode) task);
    return counted(copy.set(typeKey, type.isArray() ? null : type));
  }

  /** A short request could otherwise name a long task thousands of times. */
  private ObjectNode counted(ObjectNode task) {
    charactersAdded += task.toString().length();
    if (charactersAdded > Json.MAX_DOCUMENT_BYTES) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of(
              "With its saved tasks written out, this is larger than {0} MB.",
              Json.MAX_DOCUMENT_BYTES >> 20));
    }
    return task;
  }

  private static ArrayNode eachOf(JsonNode list, UnaryOperator<JsonNode> change) {
    return Json.MAPPER.createArrayNode().addAll(list.valueStream().map(change).toList());
  }

  private static void change(JsonNode holder, String key, UnaryOperator<JsonNode> change) {
    keyOf(holder, key)
        .ifPresent(given -> ((ObjectNode) holder).set(given, change.apply(holder.get(given))));
  }

  private static Optional<String> keyOf(JsonNode object, String key) {
    List<String> keys = object.propertyStream().map(Map.Entry::getKey).toList();
    return Names.match(key, keys);
  }
}
