package roverlab.lesson;

import java.util.ArrayList;
import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Field;
import roverlab.settings.Names;
import roverlab.task.TaskSettings;

/** The paths of the settings that an assignment may leave to students. */
public final class OpenSettings {
  public static final String TASK = "task";
  public static final String LEARNER = "learner";
  static final String SCORE = "score";

  private OpenSettings() {}

  /** Any but those that say what the task and its score are. */
  public static boolean mayOpen(String path) {
    return Names.match(path, List.of(TASK, "task.type", "task.score")).isEmpty();
  }

  /** Spelled as declared, without any that another includes. */
  static List<String> checked(List<String> typed, TaskSettings task, LearnerSettings learner) {
    List<String> known = new ArrayList<>(List.of(LEARNER));
    gather(TASK, task.getClass(), known);
    gather(LEARNER, learner.getClass(), known);
    List<String> paths = typed.stream().map(path -> spelled(path, known)).distinct().toList();
    return paths.stream()
        .filter(path -> paths.stream().noneMatch(other -> path.startsWith(other + ".")))
        .toList();
  }

  private static void gather(String path, Class<?> record, List<String> known) {
    for (Field field : Field.of(record)) {
      known.add(path + "." + field.name());
      if (field.form() == Field.Form.RECORD && !field.list()) {
        gather(known.getLast(), field.type(), known);
      }
    }
  }

  private static String spelled(String typed, List<String> known) {
    if (!mayOpen(typed)) {
      throw Refusal.badField(
          "open", Text.of("cannot include {0}: the task and its score are fixed", typed));
    } else if (Names.match(typed, List.of("learner.type")).isPresent()) {
      return LEARNER;
    }
    return Names.match(typed, known)
        .orElseThrow(
            () ->
                Refusal.badField(
                    "open",
                    Text.of(
                        "names {0}, which is not a setting here; the nearest is {1}",
                        typed, Names.nearest(typed, known).orElse(LEARNER))));
  }
}
