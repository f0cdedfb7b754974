package roverlab.run;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Kind;
import roverlab.settings.Settings;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.task.TaskSettings;

/** Matches the runs that have every typed word somewhere, in any letter case or character width. */
record RunSearch(List<String> words) implements Predicate<RunRecord> {
  private static final Map<String, String> TITLES =
      Stream.of(TaskSettings.class, LearnerSettings.class)
          .flatMap(family -> Settings.members(family).stream())
          .map(Settings::kindOf)
          .collect(Collectors.toMap(Kind::type, Kind::title));

  static RunSearch of(String query) {
    return new RunSearch(query.isBlank() ? List.of() : List.of(fold(query).strip().split("\\s+")));
  }

  @Override
  public boolean test(RunRecord run) {
    if (words.isEmpty()) {
      return true;
    }
    RunSetup setup = run.setup();
    String text =
        fold(
            String.join(
                " ",
                run.id(),
                run.name(),
                run.note(),
                run.status().name(),
                setup.taskType(),
                setup.learnerType(),
                TITLES.getOrDefault(setup.taskType(), ""),
                TITLES.getOrDefault(setup.learnerType(), ""),
                setup.on().name(),
                setup.owner().name(),
                setup.study() == null ? "" : setup.study().id()));
    return words.stream().allMatch(text::contains);
  }

  private static String fold(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }
}
