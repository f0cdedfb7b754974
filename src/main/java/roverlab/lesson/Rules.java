package roverlab.lesson;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.formula.Formula;
import roverlab.run.RunRequest;
import roverlab.settings.Field;
import roverlab.settings.Json;
import roverlab.settings.Kind;
import roverlab.settings.Settings;
import roverlab.store.RunSetup;
import roverlab.task.FormulaNames;

/**
 * What an assignment fixes. Settings here are JSON objects with a {@code task} and a {@code
 * learner}, and a student's choices are the open parts of one.
 */
public final class Rules {
  private static final String REWARD = "reward";
  private static final String SENSORS = "sensors";

  private final List<String> open;
  private final Kind taskKind;
  private final boolean scored;
  private final ObjectNode given = Json.MAPPER.createObjectNode();

  /** Whether the score is the owner's reward, which a student's own must not replace. */
  private final boolean scoreIsReward;

  Rules(Assignment assignment) {
    open = assignment.open();
    ObjectNode task = Settings.write(assignment.task());
    taskKind = Settings.kindOf(assignment.task().getClass());
    scored =
        Field.of(assignment.task().getClass()).stream()
            .anyMatch(field -> field.name().equals(OpenSettings.SCORE));
    scoreIsReward = scored && open.contains("task.reward") && scoresByReward(task);
    if (scoreIsReward) {
      task.set(OpenSettings.SCORE, task.get(REWARD));
    }
    given.set(OpenSettings.TASK, task);
    given.set(OpenSettings.LEARNER, Settings.write(assignment.learner()));
  }

  /** The settings that students start from. */
  public ObjectNode given() {
    return given.deepCopy();
  }

  /** How a run is scored, in a line. */
  public Text score() {
    String formula = scoreFormula();
    return formula.isEmpty() ? Text.of(taskKind.rule()) : Text.of("score = {0}", formula);
  }

  /** The given settings with the open ones taken from {@code chosen}; nothing is checked. */
  public ObjectNode with(JsonNode chosen) {
    ObjectNode settings = given();
    for (String path : open) {
      JsonPointer at = pointer(path);
      ObjectNode parent = settings.withObject(at.head());
      JsonNode value = chosen.at(at);
      if (value.isMissingNode()) {
        parent.remove(at.last().getMatchingProperty());
      } else {
        parent.set(at.last().getMatchingProperty(), value.deepCopy());
      }
    }
    return settings;
  }

  public static ObjectNode settingsOf(RunSetup run) {
    ObjectNode settings = Json.MAPPER.createObjectNode();
    settings.set(OpenSettings.TASK, run.task().deepCopy());
    settings.set(OpenSettings.LEARNER, run.learner().deepCopy());
    return settings;
  }

  /** The open parts of those settings. */
  public ObjectNode choicesIn(JsonNode settings) {
    ObjectNode choices = Json.MAPPER.createObjectNode();
    for (String path : open) {
      JsonPointer at = pointer(path);
      if (!settings.at(at).isMissingNode()) {
        choices.withObject(at.head()).set(at.last().getMatchingProperty(), settings.at(at));
      }
    }
    return choices;
  }

  /** Each single setting by its path; a list counts as one. */
  public static Map<String, JsonNode> byPath(JsonNode settings) {
    Map<String, JsonNode> flat = new LinkedHashMap<>();
    settings.forEachEntry(
        (name, value) -> {
          if (value.isObject()) {
            byPath(value).forEach((inner, leaf) -> flat.put(name + "." + inner, leaf));
          } else {
            flat.put(name, value);
          }
        });
    return flat;
  }

  /**
   * A run's choices. Refuses one that differs in anything else, and names the setting.
   *
   * @param ownScore whether the run's own score is to count, rather than a new mark
   */
  ObjectNode choicesOf(RunSetup run, boolean ownScore) {
    ObjectNode used = settingsOf(run);
    ObjectNode task = used.withObjectProperty(OpenSettings.TASK);
    if (scoreIsReward && scoresByReward(task)) {
      JsonNode score = ownScore ? task.get(REWARD) : given.at("/task/score");
      task.set(OpenSettings.SCORE, score);
    }
    requireSame("task.type", given, used);
    if (!open.contains(OpenSettings.LEARNER)) {
      requireSame("learner.type", given, used);
    }
    // Both are read, so that defaults which depend on the open settings are filled in alike.
    JsonNode actual = Settings.write(Settings.read(RunRequest.class, used));
    ObjectNode expected = with(actual);
    requireSame(OpenSettings.TASK, expected, actual);
    requireSame(OpenSettings.LEARNER, Settings.write(request(expected)), actual);
    return choicesIn(actual);
  }

  /** Checks settings that {@link #with} gave, with any other part of a run's request. */
  public RunRequest request(JsonNode settings) {
    RunRequest request = Settings.read(RunRequest.class, settings);
    if (open.contains("task.sensors")) {
      requireScoredSensors(Settings.write(request.task()));
    }
    return request;
  }

  /** Moving or blurring a sensor that the score reads would change the score itself. */
  private void requireScoredSensors(JsonNode task) {
    JsonNode fixed = given.get(OpenSettings.TASK);
    List<String> names = fixed.path(SENSORS).findValuesAsText("name");
    List<Formula> judged =
        Stream.of(scoreFormula(), fixed.path("until").asText())
            .filter(formula -> !formula.isEmpty())
            .map(formula -> FormulaNames.parse(formula, names))
            .toList();
    for (String name : names) {
      if (judged.stream().anyMatch(formula -> formula.uses(name))
          && !measuring(fixed, name).equals(measuring(task, name))) {
        throw Refusal.badField(
            "task.sensors",
            Text.of("must keep {0} as it is, but for its levels: the score depends on it", name));
      }
    }
  }

  /** Empty for a task whose score is built in. */
  private String scoreFormula() {
    JsonNode task = given.get(OpenSettings.TASK);
    return scored
        ? task.path(task.has(OpenSettings.SCORE) ? OpenSettings.SCORE : REWARD).asText()
        : "";
  }

  private static List<JsonNode> measuring(JsonNode task, String name) {
    return task.path(SENSORS)
        .valueStream()
        .filter(sensor -> sensor.path("name").asText().equals(name))
        .<JsonNode>map(sensor -> sensor.<ObjectNode>deepCopy().without("levels"))
        .toList();
  }

  private static boolean scoresByReward(JsonNode task) {
    return !task.has(OpenSettings.SCORE) || task.get(OpenSettings.SCORE).equals(task.get(REWARD));
  }

  private static void requireSame(String path, JsonNode expected, JsonNode actual) {
    JsonNode wanted = expected.at(pointer(path));
    JsonNode found = actual.at(pointer(path));
    if (wanted.isObject() && found.isObject()) {
      Stream.concat(wanted.propertyStream(), found.propertyStream())
          .map(Map.Entry::getKey)
          .distinct()
          .forEach(key -> requireSame(path + "." + key, expected, actual));
    } else if (!wanted.equals(found)) {
      throw Refusal.badField(
          path,
          wanted.isValueNode() && found.isValueNode()
              ? Text.of(
                  "is not open in this assignment: it must be {0}, not {1}",
                  wanted.asText(), found.asText())
              : Text.of("is not open in this assignment, and must be left as it was given"));
    }
  }

  private static JsonPointer pointer(String path) {
    return JsonPointer.compile("/" + path.replace('.', '/'));
  }
}
