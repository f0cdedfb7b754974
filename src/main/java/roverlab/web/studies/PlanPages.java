package roverlab.web.studies;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.HashMap;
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
import roverlab.study.plan.Design;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;
import roverlab.study.plan.Presets;
import roverlab.web.http.Call;
import roverlab.web.http.Problem;
import roverlab.web.http.Routes;

/** Planning a study in the page: as a form, or as the text of a plan file. */
public final class PlanPages implements Routes.Group {
  /** The field that holds a plan's text; a post without it is from the form. */
  private static final String TEXT = "plan";

  /**
   * What the foot of either editor says: the cost of the plan as it stands, or what is wrong.
   *
   * @param hasRobot whether this lab could run it on a robot
   */
  public record Outlook(
      @Nullable Estimate estimate, boolean onRobot, @Nullable Text problem, boolean hasRobot) {}

  private final Lab lab;

  public PlanPages(Lab lab) {
    this.lab = lab;
  }

  @Override
  public void declare(Routes routes) {
    routes.get("/studies/new", Role.OPERATOR, "Plan a study", this::page);
    routes.post(
        PlanForm.REDRAW_PATH, Role.OPERATOR, "Redraw the plan form", call -> editor(call, null));
    routes.post("/studies/text", Role.OPERATOR, "Turn the form into a plan file", this::asText);
    routes.post(
        "/studies/estimate",
        Role.OPERATOR,
        "What the plan so far would cost",
        call -> call.render("studies/outlook.jte", Map.of("outlook", outlook(call))));
    routes.post("/studies", Role.OPERATOR, "Start the planned study", this::start);
  }

  private void page(Call call) throws IOException {
    Map<String, Object> shown = new HashMap<>();
    String from = call.query("from");
    JsonNode plan;
    if (from == null) {
      String preset = Objects.requireNonNullElse(call.query("preset"), Presets.NAMES.getFirst());
      plan =
          Presets.find(preset)
              .orElseThrow(
                  () ->
                      new Refusal(
                          Refusal.Kind.NOT_FOUND, Text.of("There is no preset {0}.", preset)));
      ((ObjectNode) plan).put("name", call.view().t(plan.path("name").asText()));
      shown.put("form", PlanForm.showing(plan));
      shown.put("preset", preset);
    } else {
      ObjectNode copy = Settings.write(lab.studies().open(from).design().plan());
      plan = call.flag("robot") ? copy.put("on", "robot").put("record", "steps") : copy;
      shown.put("text", text(plan));
    }
    shown.put("outlook", outlook(() -> plan));
    call.render("studies/plan.jte", shown);
  }

  private void asText(Call call) throws IOException {
    call.render(
        "studies/planText.jte", Map.of("text", text(posted(call)), "outlook", outlook(call)));
  }

  private void start(Call call) throws IOException {
    try {
      Plan plan = Settings.read(Plan.class, posted(call));
      Design design = Design.of(call.field("rehearse").isEmpty() ? plan : plan.inSimulator());
      call.redirect("/studies/" + lab.studies().start(design, call.person()).id());
    } catch (Refusal refusal) {
      editor(call.status(Problem.of(refusal).status()), refusal);
    }
  }

  private void editor(Call call, @Nullable Refusal refusal) throws IOException {
    Outlook outlook = outlook(call);
    if (refusal != null) {
      outlook = new Outlook(outlook.estimate, outlook.onRobot, refusal.text(), outlook.hasRobot);
    }
    if (call.form().containsKey(TEXT)) {
      call.render("studies/planText.jte", Map.of("text", call.field(TEXT), "outlook", outlook));
    } else {
      PlanForm form = PlanForm.posted(call.form());
      call.render(
          "studies/planForm.jte",
          Map.of("form", refusal == null ? form : form.refused(refusal), "outlook", outlook));
    }
  }

  private static JsonNode posted(Call call) throws IOException {
    return call.form().containsKey(TEXT)
        ? Json.parse(call.field(TEXT))
        : PlanForm.posted(call.form()).plan();
  }

  private Outlook outlook(Call call) throws IOException {
    return outlook(() -> posted(call));
  }

  private Outlook outlook(Draft draft) throws IOException {
    boolean hasRobot = lab.robot().connection().isConnected();
    boolean onRobot = false;
    try {
      Plan plan = Settings.read(Plan.class, draft.plan());
      onRobot = plan.on() == Place.ROBOT;
      return new Outlook(Estimate.of(Design.of(plan)), onRobot, null, hasRobot);
    } catch (Refusal refusal) {
      return new Outlook(null, onRobot, refusal.text(), hasRobot);
    }
  }

  private static String text(JsonNode plan) throws IOException {
    return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(plan);
  }

  private interface Draft {
    JsonNode plan() throws IOException;
  }
}
