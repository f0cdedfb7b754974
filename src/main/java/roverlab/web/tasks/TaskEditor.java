package roverlab.web.tasks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.task.CustomTask;
import roverlab.task.TaskSettings;
import roverlab.web.form.Control;
import roverlab.web.form.SettingsForm;

/**
 * A custom task as the editor's form. Its fields have the names that they have in the start and
 * plan forms, so a task passes between the three as it stands.
 */
public final class TaskEditor {
  static final String REDRAW_PATH = "/tasks/form";

  /** The box for continuous wheel speeds, which the other forms read in place of the actions. */
  public static final String CONTINUOUS = "task.actions" + SettingsForm.AS_JSON;

  /** The saved task that is being edited, which saving may replace. */
  public static final String SAVED = "task:saved";

  private static final String WHEELS = "wheels";

  public record Holder(
      @Setting(label = "Task", help = "What the robot is asked to do.") TaskSettings task) {}

  private final ObjectNode task;
  private final boolean continuous;
  private final String saved;
  private final Map<String, List<String>> foreign;
  private final SettingsForm<Holder> form;
  private final Formulas formulas;

  private TaskEditor(
      ObjectNode task, boolean ticked, String saved, Map<String, List<String>> foreign) {
    this.task = task;
    this.saved = saved;
    this.foreign = foreign;
    continuous = ticked || task.path("actions").asText().equals(WHEELS);
    if (task.path("actions").asText().equals(WHEELS)) {
      task.set("actions", TaskChoice.blank().get("actions"));
    }
    form = formOf(task);
    for (Control sensor : control().child("sensors").children()) {
      form.defaulting(sensor.path(), TaskDraft.usualSensor(sensor.child("kind").choice()));
    }
    formulas = new Formulas(task);
    formulas.showMistakesIn(form);
    try {
      read();
    } catch (Refusal refusal) {
      form.refused(refusal);
    }
  }

  static TaskEditor showing(ObjectNode task, String saved) {
    return new TaskEditor(task, false, saved, Map.of("speed", List.of("60")));
  }

  static TaskEditor posted(Map<String, List<String>> posted) {
    Map<String, List<String>> parameters = new HashMap<>(SettingsForm.afterRemoval(posted));
    // The list of actions stays in the form while the box is ticked, for when it is unticked again.
    boolean ticked =
        last(parameters, CONTINUOUS).contains(WHEELS)
            && parameters.containsKey("task.actions:shown");
    if (ticked) {
      parameters.remove(CONTINUOUS);
    }
    JsonNode typed = SettingsForm.posted(Holder.class, REDRAW_PATH, parameters).json().path("task");
    ObjectNode task =
        SettingsForm.typeIn(typed).equals(TaskChoice.CUSTOM) && typed.size() > 1
            ? (ObjectNode) typed
            : TaskChoice.blank();
    for (int i = 0; i < task.path("sensors").size(); i++) {
      String drawnFor = last(parameters, "task.sensors[" + i + "]:shown");
      if (task.path("sensors").get(i) instanceof ObjectNode sensor
          && !drawnFor.isEmpty()
          && !drawnFor.equals(sensor.path("kind").asText())) {
        changeKind(sensor);
      }
    }
    if (!last(parameters, ":edit").isEmpty()) {
      new TaskDraft(task).apply(last(parameters, ":edit"));
    }
    Map<String, List<String>> foreign = new LinkedHashMap<>(posted);
    foreign.keySet().removeIf(name -> name.matches("(task[.:]|each:task|:).*"));
    String saved = last(parameters, parameters.containsKey(SAVED) ? SAVED : "task.type");
    return new TaskEditor(task, ticked, saved, foreign);
  }

  /** Takes a file's task, mistakes and all. Refuses a file that the form could not show whole. */
  TaskEditor opening(String file) {
    JsonNode json = Json.parse(file);
    try {
      return new TaskEditor(Settings.write(TaskRoutes.custom(json)), false, "", foreign);
    } catch (Refusal refusal) {
      if (json instanceof ObjectNode wrong
          && SettingsForm.typeIn(json).equals(TaskChoice.CUSTOM)
          && formOf(wrong).showsAll()) {
        return new TaskEditor(wrong, false, "", foreign);
      }
      throw refusal;
    }
  }

  TaskEditor savedAs(String name) {
    return new TaskEditor(task, continuous, name, foreign);
  }

  CustomTask read() {
    try {
      return Settings.read(
          CustomTask.class, continuous ? task.deepCopy().put("actions", WHEELS) : task);
    } catch (Refusal refusal) {
      throw refusal.within("task");
    }
  }

  public SettingsForm<Holder> form() {
    return form;
  }

  public Control control() {
    return form.control("task");
  }

  public Formulas formulas() {
    return formulas;
  }

  public boolean isFull(Control list) {
    return list.children().size() >= TaskDraft.MOST_ITEMS;
  }

  public boolean continuous() {
    return continuous;
  }

  public String saved() {
    return saved;
  }

  /** The other fields of the form that the task came from, which go back with it. */
  public Map<String, List<String>> foreign() {
    return foreign;
  }

  public @Nullable TaskPicture picture() {
    return TaskPicture.of(task);
  }

  /** The fields that a sensor's kind uses, and any other that holds something. */
  public static List<Control> fieldsOf(Control sensor) {
    ObjectNode usual = TaskDraft.usualSensor(sensor.child("kind").choice()).put("name", "");
    return sensor.children().stream()
        .filter(field -> usual.has(field.key()) || !field.text().isEmpty())
        .toList();
  }

  /** A post's radius, or a box's width and depth; all three while it is neither. */
  public static List<Control> sizesOf(Control obstacle) {
    boolean post = obstacle.child("radius").present();
    boolean box = obstacle.child("width").present() || obstacle.child("depth").present();
    return post == box
        ? obstacle.children()
        : post ? obstacle.childrenExcept("width", "depth") : obstacle.childrenExcept("radius");
  }

  private static void changeKind(ObjectNode sensor) {
    ObjectNode usual = TaskDraft.usualSensor(sensor.path("kind").asText());
    sensor.retain(usual.has("angle") ? List.of("name", "angle") : List.of("name"));
    usual.properties().forEach(setting -> sensor.putIfAbsent(setting.getKey(), setting.getValue()));
  }

  private static SettingsForm<Holder> formOf(ObjectNode task) {
    return SettingsForm.showing(
        Holder.class, REDRAW_PATH, Json.MAPPER.createObjectNode().set("task", task));
  }

  private static String last(Map<String, List<String>> parameters, String name) {
    return parameters.getOrDefault(name, List.of("")).getLast();
  }
}
