package roverlab.study.plan;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.learn.LearnerSettings;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.task.TaskSettings;

/**
 * One learner on one task, to be repeated over seeds.
 *
 * @param group the name that it shares with the other arms from the same entry of the plan
 * @param varied the settings that were lists in that entry, with this arm's value of each
 * @param from the run whose final policy it starts with
 */
public record Arm(
    String name,
    String group,
    Map<String, String> varied,
    TaskSettings task,
    LearnerSettings learner,
    @Nullable String from,
    boolean learning,
    Place on) {

  /** The minutes or episodes in one of its runs. */
  public int bins() {
    return (int) Math.ceil(task.length());
  }

  Arm named(String other) {
    return new Arm(other, group, varied, task, learner, from, learning, on);
  }

  public static Arm fromJson(JsonNode json) {
    return new Arm(
        json.path("name").asText(),
        json.path("group").asText(),
        Json.MAPPER.convertValue(
            json.required("varied"), new TypeReference<LinkedHashMap<String, String>>() {}),
        Settings.read(TaskSettings.class, json.path("task")),
        Settings.read(LearnerSettings.class, json.path("learner")),
        json.path("from").textValue(),
        json.path("learning").asBoolean(),
        Json.MAPPER.convertValue(json.required("on").asText(), Place.class));
  }

  /** With every default written out, so that a stored study does not depend on today's. */
  public ObjectNode toJson() {
    ObjectNode json = Json.MAPPER.createObjectNode().put("name", name).put("group", group);
    varied.forEach(json.putObject("varied")::put);
    json.set("task", Settings.write(task));
    json.set("learner", Settings.write(learner));
    return json.put("from", from).put("learning", learning).put("on", Names.of(on));
  }
}
