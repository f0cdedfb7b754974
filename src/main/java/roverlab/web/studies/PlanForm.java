package roverlab.web.studies;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Json;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.study.plan.Plan;
import roverlab.task.TaskSettings;
import roverlab.web.form.Control;
import roverlab.web.form.SettingsForm;
import roverlab.web.start.StartForm;

/**
 * A plan as a form. Any number's field takes a list, and each choice has boxes to tick for
 * comparing several of its values.
 */
public final class PlanForm {
  static final String REDRAW_PATH = "/studies/form";

  private static final String TICKED = "each:";
  private static final Pattern SEPARATOR = Pattern.compile("[\\s,;、，　]+");

  /** A decimal comma or a thousands mark, which must be refused, not read as two values. */
  private static final Pattern ONE_NUMBER = Pattern.compile("-?\\d+,\\d+|[1-9]\\d{0,2}(,\\d{3})+");

  /**
   * The part of a plan that has a form of its own, with the types that {@link Plan} leaves open.
   */
  public record Typed(
      @Setting(label = "Task", help = "What the robot is asked to do.") TaskSettings task,
      @Setting(label = "Arms", help = "The learners to compare.") List<TypedArm> arms) {}

  public record TypedArm(
      @Setting(label = "Learner", help = "How it learns to do it.") LearnerSettings learner,
      @Setting(label = "Arm name", help = "What to call it in tables and figures.")
          @Nullable String name) {}

  private final ObjectNode json;
  private final SettingsForm<Typed> typed;
  private final SettingsForm<Plan> rest;
  private final Map<String, List<String>> ticked = new HashMap<>();

  private PlanForm(ObjectNode json) {
    this.json = json;
    List<Class<? extends Record>> learners = StartForm.learnersFor(json.path("task"));
    List<String> types = learners.stream().map(Settings::typeOf).toList();
    for (JsonNode arm : json.path("arms")) {
      if (arm instanceof ObjectNode entry
          && !types.contains(arm.path("learner").path(Settings.TYPE).asText())) {
        String unused =
            types.stream()
                .filter(type -> !json.path("arms").findValuesAsText(Settings.TYPE).contains(type))
                .findFirst()
                .orElse(types.getFirst());
        entry.putObject("learner").put(Settings.TYPE, unused);
      }
    }
    typed =
        SettingsForm.showing(Typed.class, REDRAW_PATH, json)
            .offering(LearnerSettings.class, learners);
    rest = SettingsForm.showing(Plan.class, REDRAW_PATH, json);
  }

  /** For a plan that lists only numbers, as the presets do. Its name would not fit once edited. */
  static PlanForm showing(JsonNode plan) {
    return new PlanForm(plan.<ObjectNode>deepCopy().without("name"));
  }

  static PlanForm posted(Map<String, List<String>> parameters) {
    ObjectNode json = Json.MAPPER.createObjectNode();
    for (Class<?> part : List.of(Plan.class, Typed.class)) {
      json.setAll((ObjectNode) SettingsForm.posted(part, REDRAW_PATH, parameters).json());
    }
    PlanForm form = new PlanForm(json);
    form.choices()
        .forEach(
            choice ->
                form.ticked.put(
                    choice.path(), parameters.getOrDefault(form.boxName(choice), List.of())));
    return form;
  }

  /** What a plan file would say. */
  ObjectNode plan() {
    ObjectNode plan = json.deepCopy();
    for (Control field : fields().toList()) {
      String text = field.text().strip();
      List<String> values =
          field.widget() == Control.Widget.SELECT
              ? ticked.getOrDefault(field.path(), List.of())
              : SEPARATOR.splitAsStream(text).filter(value -> !value.isEmpty()).toList();
      boolean listed =
          field.widget() == Control.Widget.SELECT
              ? !values.isEmpty()
              : SEPARATOR.matcher(text).find();
      JsonPointer at =
          JsonPointer.compile("/" + field.path().replace("]", "").replaceAll("[.\\[]", "/"));
      if (listed
          && !ONE_NUMBER.matcher(text).matches()
          && plan.at(at.head()) instanceof ObjectNode parent) {
        ArrayNode list = parent.putArray(at.last().getMatchingProperty());
        values.forEach(list::add);
      }
    }
    return plan;
  }

  PlanForm refused(Refusal refusal) {
    typed.refused(refusal);
    rest.refused(refusal);
    return this;
  }

  public SettingsForm<Typed> typed() {
    return typed;
  }

  public SettingsForm<Plan> rest() {
    return rest;
  }

  /** The choices within a task or learner. */
  public List<Control> choicesIn(Control family) {
    return leaves(family).filter(field -> field.widget() == Control.Widget.SELECT).toList();
  }

  public String boxName(Control choice) {
    return TICKED + choice.path();
  }

  public List<String> ticked(Control choice) {
    return ticked.getOrDefault(choice.path(), List.of());
  }

  private Stream<Control> choices() {
    return fields().filter(field -> field.widget() == Control.Widget.SELECT);
  }

  private Stream<Control> fields() {
    return Stream.concat(
            Stream.of(typed.control("task")),
            typed.control("arms").children().stream().map(arm -> arm.children().getFirst()))
        .flatMap(PlanForm::leaves);
  }

  /** Lists, such as of obstacles, are taken as they stand. */
  private static Stream<Control> leaves(Control control) {
    return switch (control.widget()) {
      case FAMILY, RECORD -> control.children().stream().flatMap(PlanForm::leaves);
      case LINE, SELECT -> Stream.of(control);
      case LIST, PARAGRAPH, CHECKBOX -> Stream.empty();
    };
  }
}
