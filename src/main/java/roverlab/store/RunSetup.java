package roverlab.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import org.jspecify.annotations.Nullable;
import roverlab.core.Shape;

/**
 * The part of a run's record that is fixed when the run is asked for.
 *
 * @param task the full settings, defaults included; so is {@code learner}
 * @param body what really ran: "simulator", or the robot's own label
 * @param from the run whose policy this one started with
 * @param learning false if that policy was only evaluated
 * @param rerunOf the study's run that this one makes again, without counting in that study
 * @param scene what the page draws around the robot
 * @param measure the name of the importance measure
 * @param version of the program that started it, or while it waits, that queued it
 */
public record RunSetup(
    JsonNode task,
    JsonNode learner,
    long seed,
    Place on,
    String body,
    Speed speed,
    @Nullable String from,
    boolean learning,
    @Nullable Double stopUnwatchedSeconds,
    @Nullable Membership study,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Membership rerunOf,
    @JsonDeserialize(using = StoredShape.class) Shape shape,
    JsonNode scene,
    String measure,
    String version,
    Owner owner,
    String createdAt) {

  /** A run's place in a study; {@code arm} counts from 0, {@code repeat} from 1. */
  public record Membership(String id, int arm, int repeat) {}

  /** Who asked for the run. */
  public record Owner(String id, String name) {}

  /** The lab may have been upgraded while the run waited in the queue. */
  RunSetup inThisVersion() {
    return new RunSetup(
        task,
        learner,
        seed,
        on,
        body,
        speed,
        from,
        learning,
        stopUnwatchedSeconds,
        study,
        rerunOf,
        shape,
        scene,
        measure,
        Version.current(),
        owner,
        createdAt);
  }

  public String taskType() {
    return task.path("type").asText();
  }

  /** Whether a script outside the lab chose its actions. */
  public boolean hasOutsideLearner() {
    return learnerType().equals("outside");
  }

  public String learnerType() {
    return learner.path("type").asText();
  }
}
