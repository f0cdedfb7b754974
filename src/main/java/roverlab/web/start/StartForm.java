package roverlab.web.start;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.run.RunRequest;
import roverlab.settings.Field;
import roverlab.settings.Settings;
import roverlab.task.TaskSettings;
import roverlab.web.form.SettingsForm;
import roverlab.web.tasks.TaskChoice;

/**
 * The form that starts a run, offering only the learners that suit its task.
 *
 * @param robot the label of the lab's robot, if it has one
 * @param caution what to know about this learner on this task
 */
public record StartForm(
    SettingsForm<RunRequest> settings,
    TaskChoice task,
    @Nullable String robot,
    boolean onRobot,
    @Nullable Text caution) {
  static final String REDRAW_PATH = "/start/form";

  /** {@code typed} is a run request with any part missing or wrong. */
  static StartForm of(ObjectNode typed, TaskChoice choice, @Nullable String robot) {
    boolean onRobot = robot != null && typed.path("on").asText().equals("robot");
    if (!onRobot) {
      typed.remove("queue");
    }
    TaskSettings task = nearestValid(TaskSettings.class, typed.path("task"));
    Shape shape = shapeOf(task, onRobot);
    List<Class<? extends Record>> learners = learnersFor(shape);
    String chosen = SettingsForm.typeIn(typed.path("learner"));
    if (learners.stream().map(Settings::typeOf).noneMatch(chosen::equals)) {
      typed.putObject("learner").put(Settings.TYPE, Settings.typeOf(learners.getFirst()));
    }
    LearnerSettings learner = nearestValid(LearnerSettings.class, typed.path("learner"));
    LearnerSettings defaults = Settings.defaults(learner.getClass());
    SettingsForm<RunRequest> settings =
        SettingsForm.showing(RunRequest.class, REDRAW_PATH, typed)
            .offering(LearnerSettings.class, learners)
            .defaulting("learner", Settings.write(defaults.resolved(shape)));
    choice.arrange(settings);
    return new StartForm(settings, choice, robot, onRobot, learner.resolved(shape).caution(shape));
  }

  /** A task that the robot cannot run is refused when the whole form is checked. */
  private static Shape shapeOf(TaskSettings task, boolean onRobot) {
    try {
      return (onRobot ? task.forRobot() : task).shape();
    } catch (Refusal unfit) {
      return task.shape();
    }
  }

  /** A run's settings, with each value that its learner would choose by itself left to it again. */
  static ObjectNode settingsOf(RunRequest request) {
    ObjectNode json = Settings.write(request);
    for (Field field : Field.of(request.learner().getClass())) {
      if (field.nullable() && field.initial() == null) {
        ObjectNode without = json.deepCopy();
        without.withObjectProperty("learner").remove(field.name());
        json = Settings.read(RunRequest.class, without).equals(request) ? without : json;
      }
    }
    return json;
  }

  /** The learners to offer for a task as typed so far, {@code auto} first. */
  public static List<Class<? extends Record>> learnersFor(JsonNode typedTask) {
    return learnersFor(nearestValid(TaskSettings.class, typedTask).shape());
  }

  private static List<Class<? extends Record>> learnersFor(Shape shape) {
    return Settings.offered(LearnerSettings.class).stream()
        .filter(member -> ((LearnerSettings) Settings.defaults(member)).suits(shape))
        .sorted(Comparator.comparing(member -> !Settings.typeOf(member).equals("auto")))
        .toList();
  }

  /** As typed or, while that is refused, the defaults of the chosen type or else of the first. */
  private static <T> T nearestValid(Class<T> family, JsonNode typed) {
    try {
      return Settings.read(family, typed);
    } catch (Refusal notYet) {
      String type = SettingsForm.typeIn(typed);
      return family.cast(
          Settings.defaults(
              Settings.member(family, type).orElse(Settings.members(family).getFirst())));
    }
  }
}
