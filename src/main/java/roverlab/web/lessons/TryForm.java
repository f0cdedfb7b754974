package roverlab.web.lessons;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.learn.LearnerSettings;
import roverlab.lesson.Assignment;
import roverlab.lesson.Gradebook;
import roverlab.lesson.OpenSettings;
import roverlab.run.RunRequest;
import roverlab.web.form.Control;
import roverlab.web.form.SettingsForm;
import roverlab.web.start.StartForm;

/** The form of an assignment's open settings. It is a run's form with the other fields left out. */
public record TryForm(String id, SettingsForm<RunRequest> settings, List<String> open) {
  /** {@code chosen} may have any part missing or wrong. */
  static TryForm of(Gradebook book, JsonNode chosen) {
    Assignment assignment = book.assignment();
    ObjectNode typed = assignment.rules().with(chosen);
    SettingsForm<RunRequest> settings =
        SettingsForm.showing(RunRequest.class, "/assignments/" + book.id() + "/form", typed)
            .offering(LearnerSettings.class, StartForm.learnersFor(typed.path(OpenSettings.TASK)));
    TryForm form = new TryForm(book.id(), settings, assignment.open());
    try {
      assignment.rules().request(typed);
    } catch (Refusal refusal) {
      settings.refused(refusal);
    }
    return form;
  }

  public List<Control> fields() {
    return open.stream().flatMap(path -> all().filter(each -> each.path().equals(path))).toList();
  }

  /** The groups that hold the open fields, which a posted form must name. */
  public List<Control> groups() {
    return all()
        .filter(group -> open.stream().anyMatch(path -> path.startsWith(group.path() + ".")))
        .toList();
  }

  private Stream<Control> all() {
    return Stream.of(OpenSettings.TASK, OpenSettings.LEARNER)
        .map(settings::control)
        .flatMap(Control::flattened);
  }
}
