package roverlab.study.archive;

import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Status;

/**
 * What {@code study.json} holds: enough to list a study without opening its runs.
 *
 * @param planned how many runs it is to have
 * @param endReason why it did not finish, in English; {@code endMessage} is the same, ready to
 *     translate
 */
public record StudyRecord(
    int format,
    String id,
    Status status,
    String name,
    String taskType,
    Place on,
    int planned,
    RunSetup.Owner owner,
    String version,
    String createdAt,
    @Nullable String endedAt,
    @Nullable String endReason,
    @JsonSerialize(using = Json.AsStored.class) @Nullable Text endMessage) {

  /** The same study in a new state; the reason is for one that ended early. */
  StudyRecord as(Status next, @Nullable Text reason) {
    boolean timeKnown = next.hasEnded() && next != Status.INTERRUPTED;
    return new StudyRecord(
        format,
        id,
        next,
        name,
        taskType,
        on,
        planned,
        owner,
        version,
        createdAt,
        timeKnown ? RunRecord.timeNow() : null,
        reason == null ? null : reason.toString(),
        reason);
  }
}
