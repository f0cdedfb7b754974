package roverlab.web.lessons;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.learn.LearnerSettings;
import roverlab.lesson.Assignment;
import roverlab.lesson.Gradebook;
import roverlab.lesson.OpenSettings;
import roverlab.lesson.ReadyLesson;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.web.form.Control;
import roverlab.web.form.SettingsForm;
import roverlab.web.http.Call;
import roverlab.web.http.Problem;
import roverlab.web.http.Routes;
import roverlab.web.start.StartForm;
import roverlab.web.tasks.TaskChoice;

/** The owner's pages for setting, importing and changing assignments. */
public final class SettingPages implements Routes.Group {
  private static final String NEW = AssignmentPages.ALL + "/new";
  private static final String REDRAW = NEW + "/form";
  private static final String ONE = AssignmentPages.ALL + "/{id}";

  private final Lab lab;

  /**
   * The form of a new assignment.
   *
   * @param choices the label of each setting that can be opened, by its path
   */
  public record Form(
      SettingsForm<Assignment> settings,
      TaskChoice task,
      Map<String, Text> choices,
      List<String> open) {}

  public SettingPages(Lab lab) {
    this.lab = lab;
  }

  @Override
  public void declare(Routes routes) {
    routes.get(NEW, Role.OWNER, "The form of a new assignment", this::page);
    routes.post(REDRAW, Role.OWNER, "Redraws it, or fills it from a file", this::redraw);
    routes.post(NEW, Role.OWNER, "Sets the assignment", this::create);
    routes.post(
        "/lessons/{name}",
        Role.OWNER,
        "Sets a ready lesson",
        call -> set(call, ReadyLesson.named(call.path("name")).assignment()));
    routes.post(ONE + "/change", Role.OWNER, "Changes an assignment", this::change);
    routes.post(ONE + "/delete", Role.OWNER, "Deletes an assignment", this::delete);
  }

  private void page(Call call) {
    String like = call.query("like");
    ObjectNode typed = Json.MAPPER.createObjectNode();
    if (like == null) {
      typed.putArray("open").add(OpenSettings.LEARNER);
      typed.put(OpenSettings.LEARNER, "q-learning");
    } else {
      typed = Settings.write(lab.assignments().open(like).assignment());
    }
    call.render("lessons/new.jte", Map.of("form", formOf(typed, Map.of(), call)));
  }

  private void redraw(Call call) throws IOException {
    Form form = formOf(posted(call), call.form(), call);
    if (call.form().containsKey("file")) {
      try {
        form =
            formOf(
                Settings.write(Settings.read(Assignment.class, call.field("file"))),
                Map.of(),
                call);
      } catch (Refusal refusal) {
        form.settings()
            .refused(
                Refusal.badInput(Text.of("That file is not an assignment. {0}", refusal.text())));
      }
    }
    call.render("lessons/newForm.jte", Map.of("form", form));
  }

  private void create(Call call) throws IOException {
    Form form = formOf(posted(call), call.form(), call);
    try {
      set(call, form.settings().read());
    } catch (Refusal refusal) {
      form.settings().refused(refusal);
      call.status(Problem.of(refusal).status()).render("lessons/newForm.jte", Map.of("form", form));
    }
  }

  private void set(Call call, Assignment assignment) {
    call.redirect(AssignmentPages.ALL + "/" + lab.assignments().create(assignment).id());
  }

  private void change(Call call) throws IOException {
    Gradebook book = lab.assignments().open(call.path("id"));
    book.change(SettingsForm.posted(Assignment.Change.class, "", call.form()).read());
    call.header("HX-Refresh", "true").noContent();
  }

  private void delete(Call call) {
    lab.assignments().delete(call.path("id"));
    call.redirect(AssignmentPages.ALL);
  }

  private static ObjectNode posted(Call call) throws IOException {
    ObjectNode typed = SettingsForm.posted(Assignment.class, REDRAW, call.form()).json().deepCopy();
    ArrayNode open = typed.putArray("open");
    call.form().getOrDefault("opens", List.of()).forEach(open::add);
    return typed;
  }

  /** A tick goes when its setting does, as when another task is chosen. */
  private Form formOf(ObjectNode typed, Map<String, List<String>> posted, Call call) {
    TaskChoice task = TaskChoice.of(typed, posted, lab.tasks(), call.view());
    SettingsForm<Assignment> settings =
        SettingsForm.showing(Assignment.class, REDRAW, typed)
            .offering(LearnerSettings.class, StartForm.learnersFor(typed.path(OpenSettings.TASK)));
    task.arrange(settings);
    List<String> ticked = typed.path("open").valueStream().map(JsonNode::asText).toList();
    Map<String, Text> choices = new LinkedHashMap<>();
    choices.put(OpenSettings.LEARNER, Text.of("Any learner, with any settings"));
    for (String part : List.of(OpenSettings.LEARNER, OpenSettings.TASK)) {
      Control family = settings.control(part);
      family
          .flattened()
          .filter(each -> family.children().contains(each) || ticked.contains(each.path()))
          .filter(each -> !each.equals(family) && OpenSettings.mayOpen(each.path()))
          .forEach(
              each -> choices.put(each.path(), Text.of("{0}: {1}", family.label(), each.label())));
    }
    List<String> open = ticked.stream().filter(choices::containsKey).toList();
    typed.set("open", Json.MAPPER.valueToTree(open));
    return new Form(settings, task, choices, open);
  }
}
