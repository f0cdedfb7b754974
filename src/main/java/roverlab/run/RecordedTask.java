package roverlab.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.task.TaskSettings;

/**
 * A task as a run's record has it: only the settings that the run uses, and only what it can draw.
 */
record RecordedTask(JsonNode settings, JsonNode scene) {
  /** A robot cannot tell where it is, so its page draws it alone. */
  private static final List<String> FLOOR =
      List.of("width", "depth", "outline", "boxes", "posts", "line", "lineWidth");

  static RecordedTask of(TaskSettings task, Place on, String body) {
    if (on == Place.SIMULATOR) {
      return new RecordedTask(Settings.write(task), Json.MAPPER.valueToTree(task.scene()));
    }
    Setting.Use most =
        body.equals(Labels.SIMULATED_ROBOT) ? Setting.Use.REHEARSAL : Setting.Use.EVERY_RUN;
    JsonNode used = Settings.write(task, setting -> setting.usedIn().compareTo(most) <= 0);
    ObjectNode scene = Json.MAPPER.valueToTree(Settings.read(TaskSettings.class, used).scene());
    return new RecordedTask(used, scene.remove(FLOOR));
  }
}
