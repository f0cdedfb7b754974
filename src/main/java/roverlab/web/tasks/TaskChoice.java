package roverlab.web.tasks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.library.SavedTask;
import roverlab.library.TaskLibrary;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.task.CustomTask;
import roverlab.web.form.SettingsForm;
import roverlab.web.http.View;

/**
 * The task of the start form or the plan form, whose menu also offers presets and saved tasks. One
 * of those is copied into the form as it is picked, so what starts is what the form shows.
 *
 * @param picked the menu's value
 * @param formulas null unless the task is a custom one
 */
public record TaskChoice(
    String picked, List<SavedTask> saved, JsonNode task, @Nullable Formulas formulas) {
  static final String CUSTOM = Settings.typeOf(CustomTask.class);

  /** What only the editor has room for. */
  private static final List<String> CARRIED =
      List.of(
          "task.name",
          "task.about",
          "task.sensors",
          "task.actions",
          "task.arena.obstacles",
          "task.arena.outline",
          "task.arena.line");

  /** Writes the task out in full in {@code request}, if that only names it. */
  public static TaskChoice of(
      ObjectNode request, Map<String, List<String>> posted, TaskLibrary library, View view) {
    JsonNode given = request.path("task");
    String type = SettingsForm.typeIn(given);
    String picked = posted.getOrDefault("task.type", List.of(type)).getLast();
    if (type.equals(CUSTOM) && given.size() <= 1) {
      request.set("task", blank());
    } else if (!type.equals(CUSTOM) && library.read(type).isPresent()) {
      ObjectNode task = named(type, library, view);
      given.properties().forEach(change -> task.set(change.getKey(), change.getValue()));
      request.set("task", task.put(Settings.TYPE, CUSTOM));
      picked =
          Names.match(type, Settings.presetNames(CustomTask.class))
              .orElse(task.path("name").asText());
    }
    JsonNode task = request.path("task");
    if (!SettingsForm.typeIn(task).equals(CUSTOM)) {
      return new TaskChoice("", library.list().tasks(), task, null);
    }
    boolean offered =
        Settings.presetNames(CustomTask.class).contains(picked)
            || library.list().tasks().stream().map(SavedTask::name).anyMatch(picked::equals);
    return new TaskChoice(
        offered ? picked : CUSTOM, library.list().tasks(), task, new Formulas(task));
  }

  /** A saved task, or a preset with its name and sentence in the reader's language. */
  static ObjectNode named(String name, TaskLibrary library, View view) {
    ObjectNode task = library.read(name).orElseThrow(() -> TaskLibrary.missing(name));
    if (Names.match(name, Settings.presetNames(CustomTask.class)).isPresent()) {
      List.of("name", "about").forEach(key -> task.put(key, view.t(task.path(key).asText())));
    }
    return task;
  }

  /** Something that runs, to be changed. */
  static ObjectNode blank() {
    return Settings.write(Settings.defaults(CustomTask.class)).remove(List.of("name", "about"));
  }

  /** Fits the form to the task. Call it last, since it may show mistakes. */
  public void arrange(SettingsForm<?> form) {
    if (formulas != null) {
      formulas.showMistakesIn(form.carrying(CARRIED));
    }
  }

  public @Nullable TaskPicture picture() {
    return TaskPicture.of(task);
  }
}
