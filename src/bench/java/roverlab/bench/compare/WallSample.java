package roverlab.bench.compare;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import roverlab.core.Tally;
import roverlab.run.Trial;
import roverlab.store.RunSummary;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.statistics.Interval;
import roverlab.task.WallAvoidance;

/** One learner's runs of wall avoidance, on the seeds that results are reported on. */
record WallSample(JsonNode learner, List<Run> runs) {
  static final int SEEDS = 200;

  /** A run is stuck if its last 10 minutes cover less than this share of what the wheels could. */
  private static final double STUCK_SHARE = 0.25;

  record Run(RunSummary summary, boolean spinsOrIsStuck) {}

  static WallSample of(JsonNode task, JsonNode learner) {
    Design design = Tuning.design(task, List.of(learner), 1, SEEDS);
    double speed = ((WallAvoidance) design.arms().getFirst().task()).chassis().speed();
    return new WallSample(
        learner,
        Sweep.measure(
                design,
                (trial, summary) ->
                    new Run(
                        summary, summary.spins() || lateMetres(trial) < STUCK_SHARE * 600 * speed))
            .getFirst());
  }

  private static double lateMetres(Trial trial) {
    List<Tally.Bin> bins = trial.loop().tally().bins();
    return bins.reversed().stream().limit(10).mapToDouble(bin -> bin.metres).sum();
  }

  Interval mean(ToDoubleFunction<RunSummary> measure) {
    return Interval.of(runs.stream().map(Run::summary).mapToDouble(measure).toArray());
  }

  Interval total() {
    return mean(RunSummary::total);
  }

  long spinningOrStuck() {
    return runs.stream().filter(Run::spinsOrIsStuck).count();
  }

  /** Seed by seed, how far it falls short of {@code scripted} in the first so many minutes. */
  double[] regrets(WallSample scripted, int minutes) {
    return IntStream.range(0, SEEDS)
        .mapToDouble(run -> scripted.score(run, minutes) - score(run, minutes))
        .toArray();
  }

  private double score(int run, int minutes) {
    return runs.get(run).summary().curve().stream()
        .limit(minutes)
        .mapToDouble(score -> score)
        .sum();
  }
}
