package roverlab.web.runs;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Kind;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.RunSetup;
import roverlab.task.TaskSettings;
import roverlab.web.form.Control;
import roverlab.web.form.SettingsForm;

/** A run's learner or task explained: what it is, and each value that the run used. */
public record SettingsCard(Kind kind, List<Control> values) {
  public static List<SettingsCard> of(RunSetup setup) {
    return Stream.concat(
            of(LearnerSettings.class, setup.learner(), setup.on()),
            of(TaskSettings.class, setup.task(), setup.on()))
        .toList();
  }

  private static Stream<SettingsCard> of(Class<?> family, JsonNode settings, Place on) {
    return Settings.member(family, settings.path(Settings.TYPE).asText()).stream()
        .map(
            member ->
                new SettingsCard(
                    Settings.kindOf(member),
                    SettingsForm.showing(member, "", settings).controlsExcept().stream()
                        .flatMap(control -> leaves(control, on))
                        .toList()));
  }

  /** What a list comes to in one line: its items' names, or else how many there are. */
  public static Text summary(Control list) {
    return list.children().stream()
            .allMatch(item -> item.children().getFirst().key().equals("name"))
        ? Text.plain(
            list.children().stream()
                .map(item -> item.child("name").text())
                .collect(Collectors.joining(", ")))
        : Text.of("{0} in all", list.children().size());
  }

  /** Advanced settings are left out while they have their defaults. */
  private static Stream<Control> leaves(Control control, Place on) {
    if ((control.advanced() && !control.needsShowing())
        || (on == Place.ROBOT && control.simulatorOnly())) {
      return Stream.empty();
    }
    List<Control> children = control.children();
    return children.isEmpty() || control.widget() == Control.Widget.LIST
        ? Stream.of(control).filter(leaf -> !children.isEmpty() || !leaf.text().isEmpty())
        : children.stream().flatMap(child -> leaves(child, on));
  }
}
