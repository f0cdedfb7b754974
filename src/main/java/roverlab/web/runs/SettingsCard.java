package roverlab.web.runs;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Kind;
import roverlab.settings.Settings;
import roverlab.store.RunSetup;
import roverlab.task.TaskSettings;
import roverlab.web.form.Control;
import roverlab.web.form.SettingsForm;

/** A run's learner or task explained: what it is, and each value that the run used. */
public record SettingsCard(Kind kind, List<Control> values) {
  public static List<SettingsCard> of(RunSetup setup) {
    return Stream.concat(
            of(LearnerSettings.class, setup.learner()), of(TaskSettings.class, setup.task()))
        .toList();
  }

  private static Stream<SettingsCard> of(Class<?> family, JsonNode settings) {
    return Settings.member(family, settings.path(Settings.TYPE).asText()).stream()
        .map(
            member ->
                new SettingsCard(
                    Settings.kindOf(member),
                    SettingsForm.showing(member, "", settings).controlsExcept().stream()
                        .flatMap(SettingsCard::leaves)
                        .toList()));
  }

  /** Advanced settings are left out while they have their defaults. */
  private static Stream<Control> leaves(Control control) {
    if (control.advanced() && !control.needsShowing()) {
      return Stream.empty();
    }
    List<Control> children = control.children();
    return children.isEmpty()
        ? Stream.of(control).filter(leaf -> !leaf.text().isEmpty())
        : children.stream().flatMap(SettingsCard::leaves);
  }
}
