package roverlab.bench;

import static roverlab.bench.Timing.execute;
import static roverlab.bench.Timing.median;
import static roverlab.bench.Timing.peer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import roverlab.bench.Timing.Finished;
import roverlab.settings.Json;

/** Q-learning runs on the command line, beside the same models in Numba, C and Gymnasium. */
final class SweepBenchmark {
  private static final int RUNS = 10_000;
  private static final int GYMNASIUM_RUNS = 300;
  private static final int SONAR_RUNS = 3000;
  private static final int SONAR_STEPS = 3000;
  private static final int ROUNDS = 3;
  private static final String RIVALS = "src/bench/sweep/";
  private static final String WALLS = "\"wall-avoidance\"";
  private static final String SONARS =
      "{\"type\": \"among-posts\", \"reward\": \"25*metres - 3*contact - 2*abs(turned)\"}";

  /** Between mean scores; more would mean that a rival simulates something else. */
  private static final double MOST_DISAGREEMENT = 0.05;

  /** Most of this score is contact, which ticks only approximate. */
  private static final double MOST_SONAR_DISAGREEMENT = 0.1;

  private final Path scratch;
  private final Path python = peer("rivals", "python");

  SweepBenchmark(Path scratch) {
    this.scratch = scratch;
  }

  /** Half-hour runs of wall avoidance, as whole commands. */
  void walls() throws Exception {
    Path c = scratch.resolve("sweep");
    execute(
        scratch, "gcc", "-O3", "-march=native", "-ffast-math", "-o", c, RIVALS + "sweep.c", "-lm");
    execute(scratch, python, RIVALS + "numba_sweep.py", 1);
    double score = meanScore(WALLS);
    List<Double> ours = new ArrayList<>();
    List<Double> numba = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      ours.add(study("0,1", WALLS, RUNS).cpuSeconds());
      numba.add(
          rival(score, MOST_DISAGREEMENT, python, RIVALS + "numba_sweep.py", RUNS).cpuSeconds());
    }
    String measure = "10,000 runs, CPU time";
    Table.comparisonHeader();
    Table.compare(measure, "s", median(ours), "Numba", median(numba), 2);
    Table.compare(measure, "s", median(ours), "Gymnasium", gymnasiumCpuSeconds(score), 100);
    Finished twoCores = study("0,1", WALLS, 10 * RUNS);
    Finished tunedC = rival(score, MOST_DISAGREEMENT, c, 10 * RUNS);
    Table.compare(
        "100,000 runs, CPU time", "s", twoCores.cpuSeconds(), "C", tunedC.cpuSeconds(), 1 / 1.1);
    Table.compare(
        "100,000 runs on two cores, wall time",
        "s",
        twoCores.seconds(),
        "itself on one",
        study("0", WALLS, 10 * RUNS).seconds(),
        1.8);
    Finished halves = execute(scratch, "sh", "-c", "\"$0\" $1 & \"$0\" $1; wait", c, 5 * RUNS);
    Table.compare(
        "C as two processes, wall time",
        "s",
        halves.seconds(),
        "C as one",
        tunedC.seconds(),
        Double.NaN);
  }

  /** One step with eight distance sensors: what many runs cost beyond what a fifth as many do. */
  void sonars() throws Exception {
    String script = RIVALS + "numba_sonars.py";
    execute(scratch, python, script, 1);
    double score = meanScore(SONARS);
    int few = SONAR_RUNS / 5;
    double nanosPerStep = 1e9 / SONAR_STEPS / (SONAR_RUNS - few);
    List<Double> ours = new ArrayList<>();
    List<Double> numba = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      ours.add(
          nanosPerStep
              * (study("0", SONARS, SONAR_RUNS).cpuSeconds()
                  - study("0", SONARS, few).cpuSeconds()));
      numba.add(
          nanosPerStep
              * (rival(score, MOST_SONAR_DISAGREEMENT, python, script, SONAR_RUNS).cpuSeconds()
                  - execute(scratch, python, script, few).cpuSeconds()));
    }
    Table.comparisonHeader();
    Table.compare(
        "A step with 8 distance sensors, CPU time", "ns", median(ours), "Numba", median(numba), 2);
  }

  /** Scaled up from fewer runs, counting its start-up once. */
  private double gymnasiumCpuSeconds(double score) throws Exception {
    String script = RIVALS + "gymnasium_sweep.py";
    double one = execute(scratch, python, script, 1).cpuSeconds();
    double many = rival(score, MOST_DISAGREEMENT, python, script, GYMNASIUM_RUNS).cpuSeconds();
    return one + (many - one) / (GYMNASIUM_RUNS - 1) * (RUNS - 1);
  }

  private double meanScore(String task) throws Exception {
    return Json.MAPPER
        .readTree(study("0,1", task, 1000, "--json").output())
        .at("/arms/0/total/mean")
        .asDouble();
  }

  private Finished study(String cores, String task, int runs, String... options) throws Exception {
    Path plan =
        Files.writeString(
            scratch.resolve("plan.json"),
            """
        {"task": %s, "arms": [{"learner": "q-learning"}], "repeats": %d, "record": "summary"}
        """
                .formatted(task, runs));
    List<Object> words =
        new ArrayList<>(
            List.of(
                "taskset",
                "-c",
                cores,
                "./roverlab",
                "study",
                plan,
                "--data",
                scratch.resolve("data")));
    words.addAll(List.of(options));
    return execute(scratch, words.toArray());
  }

  private Finished rival(double score, double mostDisagreement, Object... command)
      throws Exception {
    Finished rival = execute(scratch, command);
    double theirs = Double.parseDouble(rival.output().lines().toList().getLast());
    if (Math.abs(theirs / score - 1) > mostDisagreement) {
      throw new IllegalStateException("A rival's mean score is " + theirs + ", and ours " + score);
    }
    return rival;
  }
}
