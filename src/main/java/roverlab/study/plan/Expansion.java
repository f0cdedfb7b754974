package roverlab.study.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.task.TaskSettings;

/** Turns a plan's entries into arms: one for each combination of task and learner values. */
public final class Expansion {
  private record Choice<T>(T settings, Map<String, String> picked) {}

  private final List<Arm> arms = new ArrayList<>();
  private final Place on;
  private long bytes;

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
    return ArmNames.toldApart(expansion.arms);
  }

  public static void checkArmCount(long arms) {
    if (arms > Design.MAX_ARMS) {
      throw Refusal.badInput(
          Text.of(
              "The lists expand into more than the {0} arms that a study may have.",
              Design.MAX_ARMS));
    }
  }

  /** Counted as they are made, so that a small plan cannot swell without limit. */
  private static void checkBytes(long bytes) {
    if (bytes > Design.MAX_ARMS_BYTES) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of(
              "Written out, the arms' settings come to more than the {0} MB that a study may have. Use fewer arms, or a simpler arena.",
              Design.MAX_ARMS_BYTES / 1_000_000));
    }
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
        Arm arm =
            new Arm(
                ArmNames.of(group, varied),
                group,
                varied,
                placed,
                resolved,
                entry.from(),
                entry.learning(),
                on);
        bytes += arm.toJson().toString().getBytes(UTF_8).length;
        checkBytes(bytes);
        arms.add(arm);
      }
    }
  }

  private static <T> List<Choice<T>> choices(Class<T> type, JsonNode json, String path) {
    try {
      List<Choice<T>> choices = new ArrayList<>();
      long bytes = 0;
      for (Variant variant : Variant.expand(type, json)) {
        bytes += variant.json().toString().length();
        checkBytes(bytes);
        choices.add(new Choice<>(Settings.read(type, variant.json()), variant.picked()));
      }
      return choices;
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
