package roverlab.web.tasks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.library.SavedTask;
import roverlab.library.TaskLibrary;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.task.CustomTask;
import roverlab.task.TaskPreset;
import roverlab.task.TaskSettings;
import roverlab.web.http.Call;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;

/** The API of the saved tasks. */
public final class TaskRoutes implements Routes.Group {
  private static final String TASK = "/api/tasks/{name}";

  private final TaskLibrary library;

  record Preset(String name, Text title, Text about) {}

  record Tasks(List<SavedTask> tasks, List<Preset> presets, List<Text> problems) {}

  public TaskRoutes(TaskLibrary library) {
    this.library = library;
  }

  @Override
  public void declare(Routes routes) {
    routes
        .get("/api/tasks", Role.VIEWER, "The saved tasks and the presets", this::list)
        .replies(Tasks.class);
    routes
        .post("/api/tasks", Role.OPERATOR, "Save a custom task under its name", this::save)
        .query("replace", boolean.class, "Replace your own task of that name, if there is one.")
        .takes(TaskSettings.class)
        .replies(201, SavedTask.class);
    routes
        .get(TASK, Role.VIEWER, "A saved task or a preset, as a task file", this::file)
        .repliesFile(Route.JSON);
    routes.delete(TASK, Role.OPERATOR, "Delete a saved task", this::delete);
  }

  private void list(Call call) {
    TaskLibrary.Listing saved = library.list();
    List<Preset> presets =
        TaskPreset.all().stream()
            .map(preset -> new Preset(preset.name(), preset.title(), preset.about()))
            .toList();
    call.json(new Tasks(saved.tasks(), presets, saved.problems()));
  }

  private void save(Call call) throws IOException {
    SavedTask saved = library.save(custom(call.body()), call.flag("replace"), call.person());
    call.status(201).header("Location", "/api/tasks/" + saved.id()).json(saved);
  }

  private void file(Call call) throws IOException {
    String name = call.path("name");
    sendFile(call, library.read(name).orElseThrow(() -> TaskLibrary.missing(name)));
  }

  private void delete(Call call) {
    library.delete(call.path("name"), call.person());
    call.noContent();
  }

  static CustomTask custom(JsonNode json) {
    if (Settings.read(TaskSettings.class, json) instanceof CustomTask task) {
      return task;
    }
    throw Refusal.badField(
        Settings.TYPE, Text.of("must be custom: the papers' tasks are set in the start form"));
  }

  static void sendFile(Call call, ObjectNode task) throws IOException {
    String name = task.path("name").asText("task");
    call.download(Route.JSON, name + ".json")
        .write(Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(task));
  }
}
