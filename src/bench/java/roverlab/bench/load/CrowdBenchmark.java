package roverlab.bench.load;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.hipparchus.stat.StatUtils;
import roverlab.bench.Table;
import roverlab.cli.LabProcess;
import roverlab.control.FilePi;
import roverlab.faults.HeavyRequests;
import roverlab.web.Client;

/**
 * A robot run beside a class at its worst, with the memory of a 512 MB Pi: 200 viewers, 30 runs, a
 * sweep, and the heaviest legal requests over and over.
 */
public final class CrowdBenchmark {
  private static final int VIEWERS = 200;
  private static final int RUNS = 30;
  private static final String SWEEP =
      """
      {"task": {"type": "wall-avoidance", "minutes": 600}, "arms": [{"learner": "q-learning"}],
       "repeats": 100000, "record": "summary"}
      """;

  private final HttpClient http = HttpClient.newHttpClient();
  private final LabProcess lab;
  private final FilePi pi;
  private final Client owner;
  private final List<String> runs = new ArrayList<>();
  private final List<CompletableFuture<Long>> viewers = new ArrayList<>();
  private volatile boolean over;

  private CrowdBenchmark(LabProcess lab, FilePi pi) {
    this.lab = lab;
    this.pi = pi;
    owner = lab.owner();
    owner.send("PUT", "/api/robot/wiring", FilePi.WIRING.formatted("{}")).expect(200);
  }

  /** The arguments are a scratch folder, and the robot run's minutes. */
  public static void main(String[] arguments) throws Exception {
    run(Path.of(arguments[0]), Double.parseDouble(arguments[1]));
    System.exit(0);
  }

  public static void run(Path scratch, double minutes) throws Exception {
    Path data = scratch.resolve("data");
    try (LabProcess lab = LabProcess.shippedOnASmallPi(data);
        ExecutorService aside = Executors.newCachedThreadPool()) {
      CrowdBenchmark benchmark = new CrowdBenchmark(lab, FilePi.beside(data));
      try {
        benchmark.measure(minutes, aside);
      } finally {
        benchmark.over = true;
        aside.shutdownNow();
      }
    }
  }

  private void measure(double minutes, ExecutorService aside) throws Exception {
    MemoryWatch memory = new MemoryWatch(lab.process());
    Future<?> sampling = aside.submit(() -> sampleUntilOver(memory));
    while (runs.size() < RUNS) {
      runs.add(
          start(lab.student("Student " + runs.size()), 10_000, "\"q-learning\", \"speed\": 60"));
    }
    String sweep = owner.post("/api/studies", SWEEP).expect(201).header("Location");
    Future<Integer> rounds = aside.submit(this::askTheWorstUntilOver);
    watchSimulatedRuns();

    owner.post("/api/robot/arm").expect(200);
    String robot =
        start(
            owner, minutes, "{\"type\": \"q-learning\", \"stepSeconds\": 0.05}, \"on\": \"robot\"");
    for (int viewer = 0; viewer < VIEWERS / 2; viewer++) {
      viewers.add(CountingViewer.follow(http, lab, robot));
    }
    double[] timer = probe("timer", 60 * minutes);
    owner.await("/api/runs/" + robot, run -> run.hasNonNull("summary"));
    watchSimulatedRuns();
    double[] stops =
        probe(
            "stops",
            Math.round(50 * minutes),
            URI.create(lab.address()).getPort(),
            lab.token(),
            pi.folder());

    over = true;
    long cancelledAt = System.nanoTime();
    JsonNode swept = owner.post(sweep + "/stop?brief").expect(200).json();
    double cancelSeconds = (System.nanoTime() - cancelledAt) / 1e9;
    long going =
        runs.stream()
            .filter(id -> !owner.get("/api/runs/" + id).json().hasNonNull("summary"))
            .count();
    runs.forEach(id -> owner.post("/api/runs/" + id + "/stop").expect(200));
    sampling.get();
    JsonNode history = owner.get("/api/runs/" + robot + "/history.json").json();
    Table.header("Measure", "Result");
    Table.row("The robot's run", history.at("/run/endReason").asText());
    Table.row(
        "Its decisions, late by",
        spread(
            history
                .get("steps")
                .valueStream()
                .skip(1)
                .mapToDouble(step -> 1000 * step.path("late").asDouble())
                .toArray()));
    Table.row("A bare timer beside it, late by", spread(timer));
    Table.row("Emergency stop, request to lines low", spread(stops));
    Table.row("The class's runs still going at the end", going + " of " + RUNS);
    Table.row("Cancelling the sweep, until its report", "%.1f s".formatted(cancelSeconds));
    Table.row("All processes together", memory.toString());
    Table.row(
        "Steps delivered, each once and in order",
        "%,d".formatted(viewers.stream().mapToLong(CompletableFuture::join).sum()));
    Table.row(
        "Meanwhile",
        "%d runs of the sweep, and %d rounds of the heaviest requests"
            .formatted(swept.path("done").asInt(), rounds.get()));
  }

  private void watchSimulatedRuns() {
    for (int viewer = 0; viewer < VIEWERS / 2; viewer++) {
      viewers.add(CountingViewer.follow(http, lab, runs.get(viewer % RUNS)));
    }
  }

  private static String start(Client who, double minutes, String learnerAndPlace) {
    String run =
        "{\"task\": {\"type\": \"wall-avoidance\", \"minutes\": %s}, \"learner\": %s}"
            .formatted(minutes, learnerAndPlace);
    return who.post("/api/runs", run).expect(201).json().get("id").asText();
  }

  private int askTheWorstUntilOver() throws Exception {
    Client student = lab.student("Greedy");
    Client viewer = lab.viewer();
    int rounds = 0;
    for (; !over; rounds++) {
      for (String run : HeavyRequests.send(student, viewer, Duration.ofSeconds(15))) {
        student.post(run + "/stop").expect(200);
        student.delete(run).expect(204);
      }
    }
    return rounds;
  }

  private void sampleUntilOver(MemoryWatch memory) {
    while (!over) {
      memory.sample();
      LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
    }
  }

  private static double[] probe(Object... arguments) throws IOException {
    Process probe =
        LabProcess.java(
                Probe.class, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new))
            .start();
    return probe.inputReader().lines().mapToDouble(Double::parseDouble).toArray();
  }

  private static String spread(double[] millis) {
    return String.format(
        Locale.ROOT,
        "median %.2f ms, p99 %.2f, worst %.2f, of %d",
        StatUtils.percentile(millis, 50),
        StatUtils.percentile(millis, 99),
        StatUtils.max(millis),
        millis.length);
  }
}
