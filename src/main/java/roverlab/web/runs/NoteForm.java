package roverlab.web.runs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.run.Description;
import roverlab.settings.Json;
import roverlab.store.RunRecord;
import roverlab.web.form.SettingsForm;

/**
 * A run's name and note as a form. It remembers what was stored when it was drawn, so that saving
 * one field never undoes what another tab has done to the other.
 *
 * @param was what each field's edit began from
 * @param conflicts the fields that were changed both here and elsewhere
 */
public record NoteForm(
    String id, SettingsForm<Description> settings, ObjectNode was, List<Refusal> conflicts) {
  public static final List<String> FIELDS = List.of("name", "note");

  /** With no parameters, it shows what is stored. */
  static NoteForm of(RunRecord run, Map<String, List<String>> parameters) {
    ObjectNode stored = storedIn(run);
    ObjectNode shown = stored.deepCopy();
    ObjectNode was = stored.deepCopy();
    List<Refusal> conflicts = new ArrayList<>();
    for (String field : FIELDS) {
      String now = stored.path(field).asText();
      String typed = parameters.getOrDefault(field, List.of(now)).getLast();
      String began = parameters.getOrDefault(field + ":was", List.of(now)).getLast();
      if (!typed.equals(began) && !typed.equals(now)) {
        shown.put(field, typed);
        was.put(field, began);
        if (!began.equals(now)) {
          conflicts.add(
              Refusal.badField(
                  field,
                  Text.of(
                      "has meanwhile been changed to “{0}”. Save again to replace that.", now)));
        }
      }
    }
    String redrawPath = "/runs/" + run.id() + "/description/form";
    return new NoteForm(
        run.id(), SettingsForm.showing(Description.class, redrawPath, shown), was, conflicts);
  }

  /** Once its conflicts have been shown, the next save may replace what is stored. */
  NoteForm overriding(RunRecord run) {
    return new NoteForm(id, settings, storedIn(run), List.of());
  }

  /** With line ends as a browser gives them back. */
  private static ObjectNode storedIn(RunRecord run) {
    return Json.MAPPER
        .createObjectNode()
        .put("name", run.name().replaceAll("[\r\n]", ""))
        .put("note", run.note().replaceAll("\r\n?", "\n"));
  }
}
