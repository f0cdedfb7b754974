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
 * @param done how many of them had finished when this was written; the first release did not say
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
    @Nullable Integer done,
    RunSetup.Owner owner,
    String version,
    String createdAt,
    @Nullable String endedAt,
    @Nullable String endReason,
    @JsonSerialize(using = Json.AsStored.class) @Nullable Text endMessage) {

  /** The same study in a new state; the reason is for one that ended early. */
  public StudyRecord as(Status next, @Nullable Text reason) {
    boolean timeKnown = next.hasEnded() && next != Status.INTERRUPTED;
    return new StudyRecord(
        format,
        id,
        next,
        name,
        taskType,
        on,
        planned,
        done,
        owner,
        version,
        createdAt,
        timeKnown ? RunRecord.timeNow() : null,
        reason == null ? null : reason.toString(),
        reason);
  }

  public StudyRecord counting(int finished, int of) {
    return new StudyRecord(
        format,
        id,
        status,
        name,
        taskType,
        on,
        of,
        finished,
        owner,
        version,
        createdAt,
        endedAt,
        endReason,
        endMessage);
  }

  StudyRecord named(String other) {
    return new StudyRecord(
        format,
        id,
        status,
        other,
        taskType,
        on,
        planned,
        done,
        owner,
        version,
        createdAt,
        endedAt,
        endReason,
        endMessage);
  }

  /** Says which study a table or a figure is of. */
  public Text caption() {
    return Text.of("{0} (study {1})", name, id);
  }
}
