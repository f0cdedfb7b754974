package roverlab.study.statistics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One arm's line in a comparison. Its statistics are of finished runs alone.
 *
 * @param unfinished its runs that were stopped, failed or were interrupted
 * @param finalLevel see {@link RunRow#finalLevel}
 * @param metres driven forward in a run
 * @param measure the name of its measure of importance
 * @param meanImportance of each sensor, at the end of a run
 * @param difference null for the baseline itself
 */
public record ArmSummary(
    String name,
    int finished,
    int unfinished,
    Interval total,
    double medianTotal,
    double lowestTotal,
    double highestTotal,
    Interval finalLevel,
    Interval metres,
    double contactsPerMetre,
    double spinningShare,
    List<Flawed> flaws,
    String measure,
    Map<String, Interval> meanImportance,
    @Nullable Difference difference) {

  static ArmSummary of(ArmResults results, @Nullable Difference difference) {
    Totals totals = results.finished();
    Map<String, Interval> importance = new LinkedHashMap<>();
    totals.importance.forEach((sensor, sample) -> importance.put(sensor, sample.interval()));
    return new ArmSummary(
        results.arm().name(),
        results.finishedRuns(),
        results.unfinishedRuns(),
        totals.total.interval(),
        totals.medianTotal(),
        totals.range().getMin(),
        totals.range().getMax(),
        totals.finalLevel.interval(),
        totals.metres.interval(),
        totals.contactsPerMetre(),
        totals.spinningShare(),
        totals.flaws(),
        results.measure(),
        importance,
        difference);
  }
}
