package roverlab.store;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.settings.Json;

/**
 * What {@code run.json} holds. Times are UTC and only for show: order comes from the id, and
 * duration from the summary.
 *
 * @param endReason in English; {@code endMessage} is the same, ready to translate
 * @param batteryVolts at the start, where the robot can tell
 * @param summary null until the run has ended
 */
public record RunRecord(
    int format,
    String id,
    Status status,
    String name,
    String note,
    @JsonUnwrapped RunSetup setup,
    @Nullable String startedAt,
    @Nullable String endedAt,
    @Nullable String endReason,
    @JsonSerialize(using = Json.AsStored.class) @Nullable Text endMessage,
    @Nullable Double batteryVolts,
    @Nullable RunSummary summary) {
  public static final int FORMAT = 1;

  public static RunRecord queued(String id, String name, RunSetup setup) {
    return new RunRecord(
        FORMAT, id, Status.QUEUED, name, "", setup, null, null, null, null, null, null);
  }

  public static String timeNow() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS).toString();
  }

  public RunRecord started(@Nullable Double volts) {
    return new RunRecord(
        format,
        id,
        Status.RUNNING,
        name,
        note,
        setup.inThisVersion(),
        timeNow(),
        null,
        null,
        null,
        volts,
        null);
  }

  public RunRecord ended(Status how, Text reason, @Nullable String at, RunSummary totals) {
    return new RunRecord(
        format,
        id,
        how,
        name,
        note,
        setup,
        startedAt,
        at,
        reason.toString(),
        reason,
        batteryVolts,
        totals);
  }

  public RunRecord described(String newName, String newNote) {
    return new RunRecord(
        format,
        id,
        status,
        newName,
        newNote,
        setup,
        startedAt,
        endedAt,
        endReason,
        endMessage,
        batteryVolts,
        summary);
  }
}
