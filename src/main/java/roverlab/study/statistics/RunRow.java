package roverlab.study.statistics;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.store.RunRecord;
import roverlab.store.RunSummary;
import roverlab.store.Status;

/**
 * What a study keeps of one run that has ended.
 *
 * @param arm its arm's place in the study, from 0
 * @param repeat counts from 1
 * @param id null where only this row was kept
 */
public record RunRow(
    int arm,
    int repeat,
    @Nullable String id,
    long seed,
    Status status,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double batteryVolts,
    @JsonUnwrapped RunSummary summary) {

  public static RunRow of(int arm, int repeat, RunRecord run) {
    return new RunRow(
        arm,
        repeat,
        run.id(),
        run.setup().seed(),
        run.status(),
        run.batteryVolts(),
        Objects.requireNonNullElseGet(run.summary(), () -> RunSummary.empty(run.setup().shape())));
  }

  public static RunRow finished(int arm, int repeat, long seed, RunSummary summary) {
    return new RunRow(arm, repeat, null, seed, Status.FINISHED, null, summary);
  }

  /** The mean of the curve's last third, or of its last 10 whole bins if that is less. */
  public double finalLevel() {
    int whole = wholeBins();
    int last = Math.min(10, Math.ceilDiv(whole, 3));
    double sum = 0;
    for (int bin = whole - last; bin < whole; bin++) {
      sum += summary.curve().get(bin);
    }
    return sum / last;
  }

  public int wholeBins() {
    return Math.max(0, summary.curve().size() - (summary.partialEnd() ? 1 : 0));
  }
}
