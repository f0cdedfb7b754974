package roverlab.web.tasks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.task.TaskSensor;

/** What the editor's buttons do to a task. Whatever they add is valid as it stands. */
final class TaskDraft {
  static final int MOST_ITEMS = 64;

  private static final int RING_SENSORS = 8;
  private static final int TAPE_CORNERS = 12;

  private final ObjectNode task;

  TaskDraft(ObjectNode task) {
    this.task = task;
  }

  /** What a sensor of this kind has when nothing else is said: only those settings apply to it. */
  static ObjectNode usualSensor(String kind) {
    List<String> kinds = List.of(TaskSensor.Kind.values()).stream().map(Names::of).toList();
    ObjectNode bare = Json.MAPPER.createObjectNode().put("name", "a");
    bare.put("kind", Names.match(kind, kinds).orElse(kinds.getFirst()));
    return Settings.write(Settings.read(TaskSensor.class, bare)).without("name");
  }

  void apply(String edit) {
    switch (edit) {
      case "sensor" -> addSensor("sensor", 0);
      case "ring" -> {
        for (int i = 0; i < RING_SENSORS; i++) {
          addSensor("ring", (360 * i / RING_SENSORS + 179) % 360 - 179);
        }
      }
      case "action" -> {
        ArrayNode actions = list(task, "actions");
        String name = unused("action", actions);
        actions.addObject().put("name", name).put("left", 1).put("right", 1);
      }
      case "no-tape" -> arena().remove(List.of("line", "lineWidth"));
      case "no-outline" -> arena().remove("outline");
      default -> {
        if (edit.matches("(line|outline) \\d{1,4}")) {
          String[] words = edit.split(" ", -1);
          split(list(arena(), words[0]), Integer.parseInt(words[1]));
        } else {
          Optional.ofNullable(TaskPicture.of(task))
              .ifPresent(picture -> place(edit, Json.MAPPER.valueToTree(picture.floor())));
        }
      }
    }
  }

  /** Edits that depend on the floor's size. */
  private void place(String edit, JsonNode floor) {
    double width = floor.path("width").asDouble();
    double depth = floor.path("depth").asDouble();
    double size = rounded(Math.min(width, depth) / 15);
    switch (edit) {
      case "post" -> addObstacle(width, depth).put("radius", size);
      case "box" ->
          addObstacle(width, depth).put("width", rounded(3 * size)).put("depth", 2 * size);
      case "tape" -> {
        ArrayNode line = arena().putArray("line");
        for (int i = 0; i < TAPE_CORNERS; i++) {
          double angle = 2 * Math.PI * i / TAPE_CORNERS;
          corner(
              line.addObject(),
              width * (0.5 + 0.3 * Math.cos(angle)),
              depth * (0.5 + 0.3 * Math.sin(angle)));
        }
      }
      case "outline" -> {
        ArrayNode outline = arena().remove(List.of("preset", "width", "depth")).putArray("outline");
        floor
            .path("outline")
            .forEach(at -> corner(outline.addObject(), at.get(0).asDouble(), at.get(1).asDouble()));
        // The layout's own obstacles would go with it.
        floor.path("posts").forEach(list(arena(), "obstacles")::add);
        floor.path("boxes").forEach(list(arena(), "obstacles")::add);
      }
      default -> throw Refusal.badInput(Text.of("There is nothing at this address."));
    }
  }

  private void addSensor(String stem, int angle) {
    ArrayNode sensors = list(task, "sensors");
    if (sensors.size() < MOST_ITEMS) {
      sensors.add(usualSensor("distance").put("name", unused(stem, sensors)).put("angle", angle));
    }
  }

  /** Each new one lies a little beside the last, so that none hides another. */
  private ObjectNode addObstacle(double width, double depth) {
    ArrayNode obstacles = list(arena(), "obstacles");
    int place = obstacles.size() + 4;
    return corner(
        obstacles.addObject(), width * (1 + place % 3) / 4, depth * (1 + place / 3 % 3) / 4);
  }

  /** Puts a new corner halfway along the side that begins at this one. */
  private static void split(ArrayNode corners, int after) {
    if (after < corners.size()) {
      JsonNode from = corners.get(after);
      JsonNode to = corners.get((after + 1) % corners.size());
      corner(
          corners.insertObject(after + 1),
          (from.path("x").asDouble() + to.path("x").asDouble()) / 2,
          (from.path("y").asDouble() + to.path("y").asDouble()) / 2);
    }
  }

  private static ObjectNode corner(ObjectNode into, double x, double y) {
    return into.put("x", rounded(x)).put("y", rounded(y));
  }

  private static double rounded(double metres) {
    return Math.round(metres * 1000) / 1000.0;
  }

  private static String unused(String stem, ArrayNode named) {
    List<String> taken = named.findValuesAsText("name");
    int number = 1;
    while (taken.contains(stem + number)) {
      number++;
    }
    return stem + number;
  }

  private ObjectNode arena() {
    return task.path("arena") instanceof ObjectNode arena ? arena : task.putObject("arena");
  }

  private static ArrayNode list(ObjectNode holder, String key) {
    return holder.path(key) instanceof ArrayNode list ? list : holder.putArray(key);
  }
}
