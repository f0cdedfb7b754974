package roverlab.bench.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import roverlab.learn.KernelQSettings;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.store.RunSummary;

/**
 * The runs of {@code kernel-q} on one task, from seed 1 on. They are kept in {@code target}, so
 * that a comparison which was cut short, or is given more seeds, goes on from there.
 */
record KernelRuns(List<Run> runs, List<Run> longRuns) {
  /** The score in each minute, and each sensor's importance at the end. */
  record Run(List<Double> curve, Map<String, Double> importance) {
    /** The mean score for each 10 minutes between these two. */
    double rate(int from, int to) {
      return 10 * curve.subList(from, to).stream().mapToDouble(score -> score).sum() / (to - from);
    }
  }

  static KernelRuns of(BenchTask task, int seeds, int longSeeds) throws IOException {
    Path file = Files.createDirectories(Path.of("target/any-task")).resolve(task.name() + ".json");
    KernelRuns all = new KernelRuns(new ArrayList<>(List.of(run(task, 1))), new ArrayList<>());
    if (Files.exists(file)) {
      KernelRuns kept = Json.MAPPER.treeToValue(Json.parse(file), KernelRuns.class);
      // Any change to the learner or the task shows in the first run.
      all = kept.runs().getFirst().curve().equals(all.runs().getFirst().curve()) ? kept : all;
    }
    while (all.runs().size() < seeds) {
      all.runs().add(run(task, all.runs().size() + 1));
    }
    while (all.longRuns().size() < longSeeds) {
      all.longRuns().add(run(task.lasting(120), all.longRuns().size() + 1));
    }
    Files.writeString(file, Json.write(all));
    return all;
  }

  private static Run run(BenchTask task, long seed) {
    RunSummary summary = Trial.simulated(task.settings(), new KernelQSettings(), seed).runToEnd();
    return new Run(summary.curve(), summary.importance());
  }

  double[] totals() {
    return runs.stream().mapToDouble(run -> run.rate(0, 10)).toArray();
  }

  /** Over the last 30 minutes of two hours. */
  double late() {
    return longRuns.stream().mapToDouble(run -> run.rate(90, 120)).average().orElseThrow();
  }

  /** The best that any run kept up for 20 minutes. */
  double best() {
    return longRuns.stream()
        .flatMapToDouble(
            run -> IntStream.range(1, 11).mapToDouble(i -> run.rate(10 * i, 10 * i + 20)))
        .max()
        .orElseThrow();
  }
}
