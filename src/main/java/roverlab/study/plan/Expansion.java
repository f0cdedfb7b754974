package roverlab.study.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.run.RunRequest;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.task.TaskSettings;

/** Turns a plan's entries into arms: one for each combination of task and learner values. */
public final class Expansion {
  /** Leaves room in a run's name for the numbers that follow it. */
  private static final int LONGEST_NAME = RunRequest.LONGEST_NAME - 20;

  private record Choice<T>(T settings, Map<String, String> picked) {}

  private final List<Arm> arms = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  private final Place on;

  private Expansion(Place on) {
    this.on = on;
  }

  static List<Arm> of(Plan plan) {
    Expansion expansion = new Expansion(plan.on());
    List<Choice<TaskSettings>> shared = choices(TaskSettings.class, plan.task(), "task");
    for (int i = 0; i < plan.arms().size(); i++) {
      Plan.Entry entry = plan.arms().get(i);
      String path = "arms[" + i + "]";
      JsonNode changes = entry.task();
      expansion.add(
          entry,
          changes == null
              ? shared
              : choices(TaskSettings.class, changed(plan.task(), changes), path + ".task"),
          path);
    }
    return List.copyOf(expansion.arms);
  }

  public static void checkArmCount(long arms) {
    if (arms > Design.MAX_ARMS) {
      throw Refusal.badInput(
          Text.of(
              "The lists expand into more than the {0} arms that a study may have.",
              Design.MAX_ARMS));
    }
  }

  /** The name, or the name with the first number that sets it apart from those taken. */
  public static String unique(String name, Set<String> taken) {
    String unique = name;
    for (int copy = 2; !taken.add(unique); copy++) {
      unique = name + " (" + copy + ")";
    }
    return unique;
  }

  /** A name such as {@code sga alpha=0.1 gamma=0.9}. */
  public static String name(String group, Map<String, String> varied) {
    String name =
        varied.entrySet().stream()
            .map(setting -> " " + setting.getKey() + "=" + setting.getValue())
            .collect(Collectors.joining("", group, ""));
    return name.codePointCount(0, name.length()) <= LONGEST_NAME
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "…";
  }

  private void add(Plan.Entry entry, List<Choice<TaskSettings>> tasks, String path) {
    List<Choice<LearnerSettings>> learners =
        choices(LearnerSettings.class, entry.learner(), path + ".learner");
    checkArmCount(arms.size() + (long) tasks.size() * learners.size());
    for (Choice<TaskSettings> task : tasks) {
      TaskSettings placed = on == Place.ROBOT ? task.settings().forRobot() : task.settings();
      for (Choice<LearnerSettings> learner : learners) {
        String type = Settings.typeOf(learner.settings().getClass());
        LearnerSettings resolved;
        try {
          resolved = Trial.resolved(placed, learner.settings());
        } catch (Refusal refusal) {
          throw refusal.within(path);
        }
        Map<String, String> varied = new LinkedHashMap<>(task.picked());
        varied.putAll(learner.picked());
        if (entry.name() == null) {
          varied.remove(Settings.TYPE);
        }
        String group = Objects.requireNonNullElse(entry.name(), type);
        String name = unique(name(group, varied), names);
        arms.add(
            new Arm(name, group, varied, placed, resolved, entry.from(), entry.learning(), on));
      }
    }
  }

  private static <T> List<Choice<T>> choices(Class<T> type, JsonNode json, String path) {
    try {
      return Variant.expand(type, json).stream()
          .map(variant -> new Choice<>(Settings.read(type, variant.json()), variant.picked()))
          .toList();
    } catch (Refusal refusal) {
      throw refusal.within(path);
    }
  }

  /** Each setting that the arm gives replaces the plan's whole, however its key is spelled. */
  private static JsonNode changed(JsonNode task, JsonNode changes) {
    if (!changes.isObject()) {
      return changes;
    }
    ObjectNode merged = changes.deepCopy();
    List<String> given = changes.properties().stream().map(Map.Entry::getKey).toList();
    JsonNode base =
        task.isTextual() ? Json.MAPPER.createObjectNode().set(Settings.TYPE, task) : task;
    for (Map.Entry<String, JsonNode> setting : base.properties()) {
      if (Names.match(setting.getKey(), given).isEmpty()) {
        merged.set(setting.getKey(), setting.getValue());
      }
    }
    return merged;
  }
}
