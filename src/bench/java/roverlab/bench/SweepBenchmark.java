package roverlab.bench;

import static roverlab.bench.Timing.execute;
import static roverlab.bench.Timing.peer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import roverlab.bench.Timing.Finished;
import roverlab.settings.Json;

/**
 * Half-hour Q-learning runs on the command line, beside the same model in Numba, C and Gymnasium.
 */
final class SweepBenchmark {
  private static final int RUNS = 10_000;
  private static final int GYMNASIUM_RUNS = 300;
  private static final int ROUNDS = 3;
  private static final String RIVALS = "src/bench/sweep/";

  /** Between mean scores; more would mean that a rival simulates something else. */
  private static final double MOST_DISAGREEMENT = 0.05;

  private final Path scratch;
  private final Path python = peer("rivals", "python");

  SweepBenchmark(Path scratch) {
    this.scratch = scratch;
  }

  void run() throws Exception {
    Path c = scratch.resolve("sweep");
    execute(
        scratch, "gcc", "-O3", "-march=native", "-ffast-math", "-o", c, RIVALS + "sweep.c", "-lm");
    execute(scratch, python, RIVALS + "numba_sweep.py", 1);
    double score =
        Json.MAPPER.readTree(study(RUNS, "--json").output()).at("/arms/0/total/mean").asDouble();

    List<Finished> oneCore = new ArrayList<>();
    List<Finished> twoCores = new ArrayList<>();
    List<Finished> numba = new ArrayList<>();
    List<Finished> tunedC = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      oneCore.add(studyOn("0"));
      twoCores.add(studyOn("0,1"));
      numba.add(agreeing(score, execute(scratch, python, RIVALS + "numba_sweep.py", RUNS)));
      tunedC.add(agreeing(score, execute(scratch, c, RUNS)));
    }

    String measure = "10,000 runs, CPU time";
    double ours = median(twoCores, Finished::cpuSeconds);
    Table.comparisonHeader();
    Table.compare(measure, "s", ours, "Numba", median(numba, Finished::cpuSeconds), 2);
    Table.compare(measure, "s", ours, "C", median(tunedC, Finished::cpuSeconds), 1);
    Table.compare(measure, "s", ours, "Gymnasium", gymnasiumCpuSeconds(score), 100);
    Table.compare(
        "10,000 runs on two cores, wall time",
        "s",
        median(twoCores, Finished::seconds),
        "itself on one",
        median(oneCore, Finished::seconds),
        1.8);
    Table.compare(
        "100,000 runs, CPU time",
        "s",
        study(10 * RUNS).cpuSeconds(),
        "C",
        agreeing(score, execute(scratch, c, 10 * RUNS)).cpuSeconds(),
        Double.NaN);
  }

  /** Scaled up from fewer runs, counting its start-up once. */
  private double gymnasiumCpuSeconds(double score) throws Exception {
    String script = RIVALS + "gymnasium_sweep.py";
    double one = execute(scratch, python, script, 1).cpuSeconds();
    double many = agreeing(score, execute(scratch, python, script, GYMNASIUM_RUNS)).cpuSeconds();
    return one + (many - one) / (GYMNASIUM_RUNS - 1) * (RUNS - 1);
  }

  private Finished studyOn(String cores) throws Exception {
    return execute(
        scratch, "taskset", "-c", cores, "./roverlab", "study", plan(RUNS), "--data", data());
  }

  private Finished study(int runs, String... options) throws Exception {
    List<Object> words =
        new ArrayList<>(List.of("./roverlab", "study", plan(runs), "--data", data()));
    words.addAll(List.of(options));
    return execute(scratch, words.toArray());
  }

  private Path data() {
    return scratch.resolve("data");
  }

  private Path plan(int runs) throws Exception {
    return Files.writeString(
        scratch.resolve("plan.json"),
        """
        {"task": "wall-avoidance", "arms": [{"learner": "q-learning"}], "repeats": %d, "record": "summary"}
        """
            .formatted(runs));
  }

  private static Finished agreeing(double score, Finished rival) {
    double theirs = Double.parseDouble(rival.output().lines().toList().getLast());
    if (Math.abs(theirs / score - 1) > MOST_DISAGREEMENT) {
      throw new IllegalStateException("A rival's mean score is " + theirs + ", and ours " + score);
    }
    return rival;
  }

  private static double median(List<Finished> rounds, ToDoubleFunction<Finished> measure) {
    return Timing.median(rounds.stream().map(measure::applyAsDouble).toList());
  }
}
