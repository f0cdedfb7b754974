package roverlab.task;

import java.util.List;
import java.util.Objects;
import roverlab.core.Text;
import roverlab.settings.Settings;

/**
 * A custom task that ships with the lab.
 *
 * @param name stands for it wherever a task goes
 * @param about what to watch for
 */
public record TaskPreset(String name, Text title, Text about, CustomTask task) {
  public static List<TaskPreset> all() {
    return Settings.presetNames(CustomTask.class).stream().map(TaskPreset::named).toList();
  }

  private static TaskPreset named(String name) {
    CustomTask task = Settings.read(CustomTask.class, Settings.preset(CustomTask.class, name));
    return new TaskPreset(
        name,
        Text.of(Objects.requireNonNull(task.name())),
        Text.of(Objects.requireNonNull(task.about())),
        task);
  }
}
