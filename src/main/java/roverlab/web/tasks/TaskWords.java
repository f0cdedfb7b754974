package roverlab.web.tasks;

import java.util.List;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.task.TaskPreset;

/** A task's name or description: translated while it is still a preset's, and else as typed. */
public final class TaskWords {
  private static final List<String> OF_PRESETS =
      TaskPreset.all().stream()
          .flatMap(preset -> Stream.of(preset.title().words(), preset.about().words()))
          .toList();

  private TaskWords() {}

  public static Text of(String words) {
    return OF_PRESETS.contains(words) ? Text.of(words) : Text.plain(words);
  }
}
