package roverlab.web.tasks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roverlab.core.Pose;
import roverlab.core.Refusal;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.sim.SimulatedRover;
import roverlab.task.CustomTask;
import roverlab.task.TaskAction;
import roverlab.task.TaskSensor;

/**
 * What the page draws of a custom task: as much of it as is right so far.
 *
 * @param floor the arena's scene without the obstacles and tape that a person can drag
 * @param pose where a run with seed 1 would start
 * @param readings what each sensor would read there
 */
public record TaskPicture(
    Map<String, Object> scene,
    Map<String, Object> floor,
    Pose pose,
    Map<String, Double> readings,
    List<TaskAction> actions) {

  /** Null while the arena's own shape or the chassis is wrong. */
  public static @Nullable TaskPicture of(JsonNode typed) {
    ObjectNode whole = Json.MAPPER.createObjectNode().put("reward", "0");
    for (String key : List.of("arena", "chassis")) {
      whole.set(key, typed.path(key).isMissingNode() ? null : typed.get(key));
    }
    whole.set("sensors", valid(TaskSensor.class, typed.path("sensors")));
    whole.set("actions", valid(TaskAction.class, typed.path("actions")));
    if (whole.path("sensors").isEmpty()) {
      whole.withArrayProperty("sensors").addObject().put("name", "none").put("kind", "noise");
    }
    if (whole.path("actions").isEmpty()) {
      whole.put("actions", "wheels");
    }
    ObjectNode bare = whole.deepCopy();
    if (bare.path("arena") instanceof ObjectNode arena) {
      arena.remove(List.of("obstacles", "line", "lineWidth"));
    }
    return read(CustomTask.class, bare)
        .map(floor -> of(read(CustomTask.class, whole).orElse(floor), floor))
        .orElse(null);
  }

  private static TaskPicture of(CustomTask task, CustomTask floor) {
    SimulatedRover rover = task.simulatedRover(1);
    Map<String, Double> readings = new HashMap<>();
    task.needs()
        .forEach(channel -> readings.put(channel.name(), rover.sensor(channel).getAsDouble()));
    return new TaskPicture(
        task.scene(),
        floor.arena().build().scene(task.chassis().radius()),
        rover.pose(),
        readings,
        task.actions());
  }

  /** The items that can be read, and of several with one name the first. */
  private static ArrayNode valid(Class<?> type, JsonNode items) {
    ArrayNode valid = Json.MAPPER.createArrayNode();
    for (JsonNode item : items) {
      read(type, item)
          .map(Settings::write)
          .filter(each -> !valid.findValues("name").contains(each.get("name")))
          .ifPresent(valid::add);
      if (valid.size() == TaskDraft.MOST_ITEMS) {
        break;
      }
    }
    return valid;
  }

  private static <T> Optional<T> read(Class<T> type, JsonNode json) {
    try {
      return Optional.of(Settings.read(type, json));
    } catch (Refusal notYet) {
      return Optional.empty();
    }
  }
}
