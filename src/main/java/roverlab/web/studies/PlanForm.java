package roverlab.web.studies;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.learn.LearnerSettings;
import roverlab.library.TaskLibrary;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.study.plan.Plan;
import roverlab.task.TaskSettings;
import roverlab.web.form.Control;
import roverlab.web.form.Mistake;
import roverlab.web.form.SettingsForm;
import roverlab.web.form.TypedList;
import roverlab.web.http.View;
import roverlab.web.start.StartForm;
import roverlab.web.tasks.TaskChoice;

/**
 * A plan as a form. Any number's field takes a list, and each choice has boxes to tick for
 * comparing several of its values.
 */
public final class PlanForm {
  static final String REDRAW_PATH = "/studies/form";

  private static final String TICKED = "each:";

  /** A plan with more, or with longer ones, is edited as text. */
  private static final int MOST_CARDS = 50;

  private static final int MOST_CARD_CHARACTERS = 32_000;

  /** Values further down a list are still checked, but only one mistake at a time. */
  private static final int VALUES_CHECKED_TOGETHER = 20;

  /**
   * The part of a plan that has a form of its own, with the types that {@link Plan} leaves open.
   */
  public record Typed(
      @Setting(label = "Task", help = "What the robot is asked to do.") TaskSettings task,
      @Setting(label = "Arms", help = "The learners to compare.") List<TypedArm> arms) {}

  public record TypedArm(
      @Setting(label = "Learner", help = "How it learns to do it.") LearnerSettings learner) {}

  private final ObjectNode json;
  private final SettingsForm<Typed> typed;
  private final SettingsForm<Plan> rest;
  private final Map<String, List<String>> ticked = new HashMap<>();

  private final TaskChoice task;

  private PlanForm(ObjectNode json, TaskChoice task) {
    this.json = json;
    this.task = task;
    List<Class<? extends Record>> learners = StartForm.learnersFor(json.path("task"));
    List<String> types = learners.stream().map(Settings::typeOf).toList();
    if (json.path("arms").isEmpty()) {
      json.putArray("arms").addObject();
    }
    for (JsonNode arm : json.path("arms")) {
      if (arm instanceof ObjectNode entry
          && !types.contains(SettingsForm.typeIn(arm.path("learner")))) {
        String unused =
            types.stream()
                .filter(type -> !json.path("arms").findValuesAsText(Settings.TYPE).contains(type))
                .findFirst()
                .orElse(types.getFirst());
        entry.putObject("learner").put(Settings.TYPE, unused);
      }
    }
    typed =
        SettingsForm.showing(Typed.class, REDRAW_PATH, typedPart())
            .takingLists()
            .offering(LearnerSettings.class, learners);
    task.arrange(typed);
    rest = SettingsForm.showing(Plan.class, REDRAW_PATH, json);
  }

  /** Empty if the form cannot hold all of the plan. */
  static Optional<PlanForm> showing(JsonNode given, TaskLibrary library, View view) {
    if (!SettingsForm.showing(Plan.class, REDRAW_PATH, given).showsAll()) {
      return Optional.empty();
    }
    ObjectNode plan = given.deepCopy();
    List<JsonNode> arms =
        plan.path("arms")
            .valueStream()
            .flatMap(PlanForm::eachLearner)
            .limit(MOST_CARDS + 1)
            .toList();
    if (arms.size() > MOST_CARDS
        || arms.stream().mapToLong(arm -> arm.toString().length()).sum() > MOST_CARD_CHARACTERS) {
      return Optional.empty();
    }
    plan.putArray("arms").addAll(arms.stream().<JsonNode>map(JsonNode::deepCopy).toList());
    TaskChoice task = TaskChoice.of(plan, Map.of(), library, view);
    PlanForm form = new PlanForm(plan.deepCopy(), task);
    for (Control choice : form.choices().toList()) {
      form.ticked.put(
          choice.path(),
          choice.listed().stream()
              .flatMap(value -> Names.match(value, choice.choices()).stream())
              .toList());
    }
    return Optional.of(form).filter(_ -> form.json.equals(plan) && form.typed.showsAll());
  }

  static PlanForm posted(Map<String, List<String>> posted, TaskLibrary library, View view) {
    Map<String, List<String>> parameters = SettingsForm.afterRemoval(posted);
    var json = (ObjectNode) SettingsForm.posted(Plan.class, REDRAW_PATH, parameters).json();
    var typed = (ObjectNode) SettingsForm.posted(Typed.class, REDRAW_PATH, parameters).json();
    json.set("task", typed.get("task"));
    for (int i = 0; i < typed.path("arms").size(); i++) {
      ((ObjectNode) json.path("arms").get(i)).setAll((ObjectNode) typed.path("arms").get(i));
    }
    PlanForm form = new PlanForm(json, TaskChoice.of(json, parameters, library, view));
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
    forEachList(
        (at, values) -> {
          ArrayNode list = holderOf(at, plan).putArray(at.last().getMatchingProperty());
          values.forEach(list::add);
        });
    return plan;
  }

  /** The same, or a refusal with the mistakes of every field at once. */
  ObjectNode checkedPlan() {
    List<Refusal> mistakes = new ArrayList<>();
    List<Integer> lengths = new ArrayList<>(List.of(1));
    forEachList((_, values) -> lengths.add(Math.min(values.size(), VALUES_CHECKED_TOGETHER)));
    for (int place = 0; place < Collections.max(lengths); place++) {
      check(Typed.class, withValueAt(place), mistakes);
    }
    check(Plan.class, json, mistakes);
    if (!mistakes.isEmpty()) {
      throw Refusal.ofAll(mistakes);
    }
    return plan();
  }

  void refused(Refusal refusal) {
    for (Refusal each : refusal.all()) {
      boolean ofTyped = String.valueOf(each.field()).matches("(task|arms\\[\\d+]\\.learner)\\b.*");
      (ofTyped ? typed : rest).refused(each);
    }
  }

  public TaskChoice task() {
    return task;
  }

  public SettingsForm<Typed> typed() {
    return typed;
  }

  public SettingsForm<Plan> rest() {
    return rest;
  }

  public List<Mistake> mistakes() {
    return Stream.concat(typed.mistakes().stream(), rest.mistakes().stream()).toList();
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

  private ObjectNode typedPart() {
    ObjectNode part = json.deepCopy().retain("task", "arms");
    part.path("arms").forEach(arm -> ((ObjectNode) arm).retain("learner"));
    return part;
  }

  /** The task and learners with one value in place of each list. */
  private ObjectNode withValueAt(int place) {
    ObjectNode single = typedPart();
    forEachList(
        (at, values) ->
            holderOf(at, single)
                .put(at.last().getMatchingProperty(), values.get(place % values.size())));
    return single;
  }

  private void forEachList(BiConsumer<JsonPointer, List<String>> action) {
    for (Control field : fields().toList()) {
      List<String> values = field.numeric() ? TypedList.split(field.text()) : ticked(field);
      if (!values.isEmpty() && !(field.numeric() && values.equals(List.of(field.text().strip())))) {
        String path = field.path().replace("]", "").replaceAll("[.\\[]", "/");
        action.accept(JsonPointer.compile("/" + path), values);
      }
    }
  }

  /**
   * A copied plan may have a shorthand there, such as a list of arenas, which the list replaces.
   */
  private static ObjectNode holderOf(JsonPointer at, ObjectNode plan) {
    return plan.withObject(at.head(), JsonNode.OverwriteMode.ALL, true);
  }

  private static void check(Class<?> type, JsonNode settings, List<Refusal> mistakes) {
    try {
      Settings.read(type, settings);
    } catch (Refusal refusal) {
      mistakes.add(refusal);
    }
  }

  /** A card holds one kind of learner, so an entry that lists several becomes several cards. */
  private static Stream<JsonNode> eachLearner(JsonNode entry) {
    JsonNode learner = entry.path("learner");
    Stream<JsonNode> learners =
        learner.path(Settings.TYPE).isArray()
            ? learner
                .path(Settings.TYPE)
                .valueStream()
                .map(type -> with(learner, Settings.TYPE, type))
            : learner.isArray() ? learner.valueStream() : Stream.of(learner);
    return learners.map(each -> with(entry, "learner", each));
  }

  /** Shares the other values, since it may turn out that there are too many cards. */
  private static JsonNode with(JsonNode object, String key, JsonNode value) {
    ObjectNode copy = Json.MAPPER.createObjectNode().setAll((ObjectNode) object);
    return copy.set(key, value);
  }

  /** Whether both show the same task and learners. */
  boolean hasArmsOf(PlanForm other) {
    return shown().equals(other.shown());
  }

  private List<Object> shown() {
    return typed.controlsExcept().stream()
        .flatMap(Control::flattened)
        .<Object>map(
            each ->
                Arrays.asList(
                    each.kind(), each.children().isEmpty() ? each.text() : "", ticked(each)))
        .toList();
  }

  private Stream<Control> choices() {
    return fields().filter(field -> field.widget() == Control.Widget.SELECT);
  }

  private Stream<Control> fields() {
    return Stream.concat(
            Stream.of(typed.control("task")),
            typed.control("arms").children().stream().map(arm -> arm.child("learner")))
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
