package roverlab.study.statistics;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import roverlab.core.Shape;
import roverlab.run.Flaw;
import roverlab.store.RunSummary;

/** What some runs of one arm came to, keeping no more of each than its seed and total. */
final class Totals {
  final Sample total = new Sample();
  final Sample finalLevel = new Sample();
  final Sample metres = new Sample();
  final Map<String, Sample> importance = new LinkedHashMap<>();
  private final Map<Flaw, Flawed> flaws = new EnumMap<>(Flaw.class);
  private long[] seeds = new long[4];
  private double[] totals = new double[4];
  private int runs;
  private int spinning;
  private long contacts;
  private double allMetres;

  void add(RunRow row, Shape shape) {
    RunSummary run = row.summary();
    Flaw.of(shape, run)
        .ifPresent(
            flaw -> flaws.merge(flaw, new Flawed(flaw, 1, List.of(row.seed())), Flawed::and));
    if (runs == seeds.length) {
      seeds = Arrays.copyOf(seeds, 2 * runs);
      totals = Arrays.copyOf(totals, 2 * runs);
    }
    seeds[runs] = row.seed();
    totals[runs++] = run.total();
    total.add(run.total());
    finalLevel.add(row.finalLevel());
    metres.add(run.forwardMetres());
    spinning += run.spins() ? 1 : 0;
    contacts += run.contacts();
    allMetres += run.forwardMetres();
    run.importance()
        .forEach(
            (sensor, value) ->
                importance
                    .computeIfAbsent(sensor, _ -> new Sample())
                    .add(value == null ? Double.NaN : value));
  }

  int runs() {
    return runs;
  }

  List<Flawed> flaws() {
    return List.copyOf(flaws.values());
  }

  DoubleSummaryStatistics range() {
    return Arrays.stream(totals, 0, runs).summaryStatistics();
  }

  double medianTotal() {
    return Sample.median(Arrays.stream(totals, 0, runs));
  }

  double spinningShare() {
    return (double) spinning / runs;
  }

  /** Over all the runs together, as one that barely moved has no ratio of its own worth having. */
  double contactsPerMetre() {
    return allMetres > 0 ? contacts / allMetres : Double.NaN;
  }

  /** Each seed's total; for a seed run more than once, the mean. */
  Map<Long, Double> bySeed() {
    Map<Long, Double> means = new LinkedHashMap<>();
    Map<Long, Integer> counts = new HashMap<>();
    for (int run = 0; run < runs; run++) {
      int count = counts.merge(seeds[run], 1, Integer::sum);
      means.merge(seeds[run], totals[run], (mean, next) -> mean + (next - mean) / count);
    }
    return means;
  }
}
