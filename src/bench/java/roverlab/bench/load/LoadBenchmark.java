package roverlab.bench.load;

import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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

/** A week-long run and a full data folder, against the shipped launcher. */
public final class LoadBenchmark {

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
      System.out.printf("  memory: %s%n", memory);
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
