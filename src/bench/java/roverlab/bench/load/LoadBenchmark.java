package roverlab.bench.load;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import roverlab.cli.LabProcess;
import roverlab.lab.Labs;
import roverlab.settings.Json;
import roverlab.store.Durable;
import roverlab.store.RunFolder;
import roverlab.study.statistics.Sample;
import roverlab.web.Client;

/**
 * A class at its busiest, a week-long run, and a full data folder, against the shipped launcher.
 * The argument is the busy part's length in minutes; the default is 10.
 */
public final class LoadBenchmark {
  private static final int VIEWERS = 200;
  private static final int SIMULATED_RUNS = 30;
  private static final int STORED_RUNS = 10_000;
  private static final int LAUNCHES = 7;

  private final HttpClient http = HttpClient.newHttpClient();
  private final Path scratch;

  private LoadBenchmark(Path scratch) {
    this.scratch = scratch;
  }

  public static void main(String[] args) throws Exception {
    Path scratch = Files.createTempDirectory("roverlab-load");
    try {
      LoadBenchmark benchmark = new LoadBenchmark(scratch);
      benchmark.busyClass(args.length > 0 ? Double.parseDouble(args[0]) : 10);
      benchmark.week();
      benchmark.fullFolder();
    } finally {
      Durable.deleteTree(scratch);
    }
  }

  private static String start(Client owner, double minutes, String where) {
    return owner
        .post(
            "/api/runs",
            "{\"task\": {\"type\": \"wall-avoidance\", \"minutes\": %s}, \"learner\": \"q-learning\", %s}"
                .formatted(minutes, where))
        .expect(201)
        .json()
        .get("id")
        .asText();
  }

  private void busyClass(double minutes) throws Exception {
    try (LabProcess lab = LabProcess.shipped(scratch.resolve("class"), "--robot", "simulated")) {
      Client owner = lab.owner();
      owner.post("/api/robot/arm").expect(200);
      List<String> ids = new ArrayList<>();
      while (ids.size() < SIMULATED_RUNS) {
        ids.add(start(owner, 60 * minutes, "\"speed\": 60"));
      }
      String robot = start(owner, minutes, "\"on\": \"robot\"");
      List<CompletableFuture<Long>> viewers = new ArrayList<>();
      for (int viewer = 0; viewer < VIEWERS; viewer++) {
        viewers.add(
            CountingViewer.follow(
                http, lab, viewer % 2 == 0 ? robot : ids.get(viewer / 2 % ids.size())));
      }
      MemoryWatch memory = watch(lab, viewers, Duration.ofSeconds((long) (120 * minutes) + 60));
      JsonNode history = owner.get("/api/runs/" + robot + "/history.json").json();
      double[] late =
          history
              .get("steps")
              .valueStream()
              .mapToDouble(step -> 1000 * step.path("late").asDouble())
              .sorted()
              .toArray();
      System.out.printf(
          "%d viewers, %d simulated runs at 60 times and one on the stand-in robot, for %s minutes%n",
          VIEWERS, SIMULATED_RUNS, minutes);
      System.out.printf(
          "  steps delivered, each once and in order: %,d%n",
          viewers.stream().mapToLong(CompletableFuture::join).sum());
      System.out.printf("  resident memory at each fifth: %s%n", memory);
      System.out.printf(
          "  robot run %s; its decisions late by %.1f ms at p99, %.1f ms at worst%n",
          history.at("/run/status").asText(), late[late.length * 99 / 100], late[late.length - 1]);
    }
  }

  private void week() throws Exception {
    try (LabProcess lab = LabProcess.shipped(scratch.resolve("week"))) {
      long began = System.nanoTime();
      CompletableFuture<Long> viewer =
          CountingViewer.follow(http, lab, start(lab.owner(), 7 * 24 * 60, "\"speed\": \"max\""));
      MemoryWatch memory = watch(lab, List.of(viewer), Duration.ofMinutes(10));
      System.out.printf("A week-long run at full speed, with one viewer%n");
      System.out.printf(
          "  steps delivered, each once and in order: %,d in %.0f s%n",
          viewer.join(), millisSince(began) / 1000);
      System.out.printf("  resident memory at each fifth: %s%n", memory);
    }
  }

  private static MemoryWatch watch(
      LabProcess lab, List<CompletableFuture<Long>> viewers, Duration limit) throws Exception {
    MemoryWatch memory = new MemoryWatch(lab.process());
    long began = System.nanoTime();
    do {
      Thread.sleep(500);
      memory.sample();
      if (millisSince(began) > limit.toMillis()) {
        throw new IllegalStateException("The viewers had not seen the end after " + limit);
      }
    } while (!viewers.stream().allMatch(CompletableFuture::isDone));
    return memory;
  }

  private void fullFolder() throws IOException {
    Path few = folderOf(10);
    Path many = folderOf(STORED_RUNS);
    double[][][] times = new double[2][4][LAUNCHES];
    for (int launch = 0; launch < LAUNCHES; launch++) {
      measure(few, times[0], launch);
      measure(many, times[1], launch);
    }
    System.out.printf(
        "10 stored runs against %,d: medians of %d launches%n", STORED_RUNS, LAUNCHES);
    List<String> names =
        List.of(
            "launch to first reply",
            "history page, first time",
            "history page, warm",
            "search that reads every run");
    for (int row = 0; row < names.size(); row++) {
      double small = median(times[0][row]);
      double large = median(times[1][row]);
      System.out.printf(
          "  %-28s %7.1f ms %7.1f ms  ratio %.2f%n", names.get(row), small, large, large / small);
    }
  }

  private static void measure(Path data, double[][] times, int launch) throws IOException {
    long began = System.nanoTime();
    try (LabProcess lab = LabProcess.shipped(data)) {
      lab.owner().get("/api/health").expect(200);
      times[0][launch] = millisSince(began);
      times[1][launch] = time(lab, "/runs");
      times[2][launch] =
          median(
              Stream.generate(() -> time(lab, "/runs")).limit(41).mapToDouble(ms -> ms).toArray());
      times[3][launch] = time(lab, "/runs?q=nothing");
    }
  }

  /** One real half-hour run, and copies of it under other ids. */
  private Path folderOf(int runs) throws IOException {
    Path data = scratch.resolve(runs + "-runs");
    String first = Labs.run(Labs.open(data), Labs.walls(30, "q-learning", "")).id();
    Path original = data.resolve("runs").resolve(first);
    String record = Json.parse(original.resolve(RunFolder.RECORD)).toString();
    for (int number = 2; number <= runs; number++) {
      String id = "%06d-000000".formatted(number);
      Path copy = Files.createDirectory(original.resolveSibling(id));
      Files.writeString(copy.resolve(RunFolder.RECORD), record.replace(first, id));
      Files.createLink(
          copy.resolve(RunFolder.PACKED_STEPS), original.resolve(RunFolder.PACKED_STEPS));
    }
    return data;
  }

  private static double time(LabProcess lab, String path) {
    long began = System.nanoTime();
    lab.owner().get(path).expect(200);
    return millisSince(began);
  }

  private static double millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }

  private static double median(double[] values) {
    return Sample.median(Arrays.stream(values));
  }
}
