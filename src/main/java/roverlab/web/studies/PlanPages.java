package roverlab.web.studies;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;
import roverlab.study.plan.Presets;
import roverlab.web.form.Mistake;
import roverlab.web.http.Call;
import roverlab.web.http.Problem;
import roverlab.web.http.Routes;

/** Planning a study in the page: as a form, or as the text of a plan file. */
public final class PlanPages implements Routes.Group {
  /** The field that holds a plan's text; a post without it is from the form. */
  private static final String TEXT = "plan";

  /** The button that changes from one editor to the other. */
  private static final String SWITCH = ":switch";

  /**
   * A plan in either editor.
   *
   * @param form null while the plan is edited as text
   * @param estimate null while something is wrong
   * @param hasRobot whether this lab could run it on a robot
   * @param onlyAsText whether the form was asked for, and cannot hold all of it
   */
  public record Editor(
      @Nullable PlanForm form,
      String text,
      @Nullable Estimate estimate,
      List<Mistake> mistakes,
      boolean onRobot,
      boolean hasRobot,
      boolean onlyAsText) {}

  private final Lab lab;

  public PlanPages(Lab lab) {
    this.lab = lab;
  }

  @Override
  public void declare(Routes routes) {
    routes.get("/studies/new", Role.OPERATOR, "Plan a study", this::page);
    routes.post(PlanForm.REDRAW_PATH, Role.OPERATOR, "Redraw the plan's editor", this::redraw);
    routes.post("/studies", Role.OPERATOR, "Start the planned study", this::start);
  }

  private void page(Call call) {
    String from = call.query("from");
    String preset = "";
    ObjectNode plan;
    if (from == null) {
      preset = Objects.requireNonNullElse(call.query("preset"), Presets.NAMES.getFirst());
      plan = preset(preset).without("name");
    } else {
      call.willParse(lab.studies().planBytes(from));
      plan = Settings.write(lab.studies().plan(from));
      if (call.flag("robot")) {
        plan.put("on", "robot").put("record", "steps");
      }
    }
    Editor editor = asForm(call, plan.toPrettyString());
    call.render("studies/plan.jte", Map.of("editor", editor, "preset", preset));
  }

  private void redraw(Call call) throws IOException {
    Editor editor = posted(call, null);
    PlanForm form = editor.form();
    if (!call.field(SWITCH).isEmpty()) {
      editor =
          form == null
              ? asForm(call, editor.text())
              : ofText(call, form.plan().toPrettyString(), null, false);
    }
    call.render("studies/planEditor.jte", Map.of("editor", editor));
  }

  private void start(Call call) throws IOException {
    try {
      PlanForm form = postedForm(call);
      ObjectNode plan =
          form == null
              ? Settings.write(Settings.read(Plan.class, call.field(TEXT)))
              : form.checkedPlan();
      if (form != null && plan.path("name").asText().isBlank()) {
        plan.set("name", presetName(call, form).get("name"));
      }
      if (!call.field("rehearse").isEmpty()) {
        plan.put("on", "simulator");
      }
      call.redirect("/studies/" + lab.studies().start(plan, call.person()).id());
    } catch (Refusal refusal) {
      call.status(Problem.of(refusal).status())
          .render("studies/planEditor.jte", Map.of("editor", posted(call, refusal)));
    }
  }

  private @Nullable PlanForm postedForm(Call call) throws IOException {
    return call.form().containsKey(TEXT)
        ? null
        : PlanForm.posted(call.form(), lab.tasks(), call.view());
  }

  private Editor posted(Call call, @Nullable Refusal refused) throws IOException {
    PlanForm form = postedForm(call);
    return form == null
        ? ofText(call, call.field(TEXT), refused, false)
        : ofForm(call, form, refused);
  }

  /** It stays text, and says why, if the form cannot hold all of it. */
  private Editor asForm(Call call, String text) {
    try {
      return PlanForm.showing(Json.parse(text), lab.tasks(), call.view())
          .map(form -> ofForm(call, form, null))
          .orElseGet(() -> ofText(call, text, null, true));
    } catch (Refusal notJson) {
      return ofText(call, text, notJson, true);
    }
  }

  private Editor ofForm(Call call, PlanForm form, @Nullable Refusal refused) {
    form.rest().defaulting("", presetName(call, form));
    Estimate estimate = null;
    try {
      estimate = lab.studies().estimate(form.checkedPlan(), call.person());
      if (refused != null) {
        form.refused(refused);
      }
    } catch (Refusal refusal) {
      form.refused(refusal);
    }
    boolean onRobot = form.rest().control("on").choice().equals("robot");
    return new Editor(form, "", estimate, form.mistakes(), onRobot, hasRobot(), false);
  }

  private Editor ofText(Call call, String text, @Nullable Refusal refused, boolean onlyAsText) {
    Estimate estimate = null;
    boolean onRobot = false;
    try {
      JsonNode plan = Json.parse(text);
      onRobot = Settings.read(Plan.class, plan).on() == Place.ROBOT;
      estimate = lab.studies().estimate(plan, call.person());
    } catch (Refusal refusal) {
      refused = refusal;
    }
    List<Mistake> mistakes =
        refused == null
            ? List.of()
            : refused.all().stream().map(each -> new Mistake(null, each.text())).toList();
    return new Editor(null, text, estimate, mistakes, onRobot, hasRobot(), onlyAsText);
  }

  private boolean hasRobot() {
    return lab.robot().connection().isConnected();
  }

  /** A study with no name of its own has a preset's, for as long as it has that preset's arms. */
  private ObjectNode presetName(Call call, PlanForm form) {
    ObjectNode named = Json.MAPPER.createObjectNode();
    Presets.NAMES.stream()
        .map(PlanPages::preset)
        .filter(
            preset ->
                PlanForm.showing(preset, lab.tasks(), call.view())
                    .filter(form::hasArmsOf)
                    .isPresent())
        .forEach(preset -> named.put("name", call.view().t(preset.path("name").asText())));
    return named;
  }

  private static ObjectNode preset(String name) {
    return (ObjectNode)
        Presets.find(name)
            .orElseThrow(
                () ->
                    new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is no preset {0}.", name)));
  }
}
