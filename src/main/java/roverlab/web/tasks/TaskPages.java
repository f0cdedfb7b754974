package roverlab.web.tasks;

import java.io.IOException;
import java.util.Map;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.library.SavedTask;
import roverlab.library.TaskLibrary;
import roverlab.people.Role;
import roverlab.settings.Settings;
import roverlab.task.CustomTask;
import roverlab.web.http.Call;
import roverlab.web.http.Problem;
import roverlab.web.http.Routes;

/** The list of presets and saved tasks, and the editor. */
public final class TaskPages implements Routes.Group {
  private final Lab lab;
  private final TaskLibrary library;

  public TaskPages(Lab lab) {
    this.lab = lab;
    library = lab.tasks();
  }

  @Override
  public void declare(Routes routes) {
    routes.get(
        "/tasks",
        Role.VIEWER,
        "The presets and saved tasks",
        call -> call.render("tasks/list.jte", Map.of("saved", library.list())));
    routes.get("/tasks/edit", Role.OPERATOR, "The task editor", this::editor);
    routes.post(TaskEditor.REDRAW_PATH, Role.OPERATOR, "Redraws the task editor", this::redraw);
    routes.post("/tasks", Role.OPERATOR, "Saves the edited task", this::save);
    routes.post("/tasks/file", Role.OPERATOR, "The edited task as a file", this::download);
  }

  private void editor(Call call) {
    String name = call.query("task");
    String run = call.query("run");
    TaskEditor editor;
    if (name != null) {
      String saved = library.find(name).map(SavedTask::name).orElse("");
      editor = TaskEditor.showing(TaskChoice.named(name, library, call.view()), saved);
    } else if (run != null) {
      CustomTask task = TaskRoutes.custom(lab.store().get(run).setup().task());
      editor = TaskEditor.showing(Settings.write(task), "");
    } else {
      editor = TaskEditor.showing(TaskChoice.blank(), "");
    }
    call.render("tasks/page.jte", Map.of("editor", editor));
  }

  private void redraw(Call call) throws IOException {
    TaskEditor editor = TaskEditor.posted(call.form());
    if (call.form().containsKey(":file")) {
      try {
        editor = editor.opening(call.field(":file"));
      } catch (Refusal refusal) {
        editor
            .form()
            .refused(Refusal.badInput(Text.of("The file was not opened. {0}", refusal.text())));
      }
    }
    call.render("tasks/editor.jte", Map.of("editor", editor));
  }

  private void save(Call call) throws IOException {
    TaskEditor editor = TaskEditor.posted(call.form());
    try {
      SavedTask saved = save(editor, call);
      call.render(
          "tasks/editor.jte", Map.of("editor", editor.savedAs(saved.name()), "saved", true));
    } catch (Refusal refusal) {
      refuse(call, editor, refusal);
    }
  }

  /** It replaces only the task that was opened, so a name typed by chance overwrites nothing. */
  private SavedTask save(TaskEditor editor, Call call) {
    CustomTask task = editor.read();
    boolean opened =
        task.name() != null && library.find(task.name()).equals(library.find(editor.saved()));
    try {
      return library.save(task, opened, call.person());
    } catch (Refusal refusal) {
      throw refusal.field() == null ? refusal : refusal.within("task");
    }
  }

  private void download(Call call) throws IOException {
    TaskEditor editor = TaskEditor.posted(call.form());
    try {
      TaskRoutes.sendFile(call, Settings.write(editor.read()));
    } catch (Refusal refusal) {
      refuse(call, editor, refusal);
    }
  }

  private static void refuse(Call call, TaskEditor editor, Refusal refusal) {
    editor.form().refused(refusal);
    call.status(Problem.of(refusal).status()).render("tasks/editor.jte", Map.of("editor", editor));
  }
}
