package roverlab.bench;

import static roverlab.bench.Timing.execute;
import static roverlab.bench.Timing.peer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import roverlab.cli.LabProcess;
import roverlab.settings.Json;
import roverlab.web.Chromium;
import roverlab.web.Client;

/**
 * The server beside TensorBoard and Aim, each holding the same 15 half-hour runs and a long one.
 */
final class DashboardBenchmark {
  private static final int STORED_RUNS = 15;
  private static final int LONG_STEPS = 36_000;
  private static final int LAUNCHES = 5;
  private static final int TRIES = 7;

  private final Path scratch;
  private final Path data;
  private final List<String> ids = new ArrayList<>();
  private final ObjectNode series = Json.MAPPER.createObjectNode();
  private String longRun;
  private String token;

  /** What one product took. */
  private record Figures(
      String name,
      double launchSeconds,
      double mebibytes,
      double firstPageKb,
      double secondVisitKb,
      double downloadMillis,
      double compareMillis) {}

  private interface Request {
    void make(Client client) throws Exception;
  }

  DashboardBenchmark(Path scratch) {
    this.scratch = scratch;
    this.data = scratch.resolve("data");
  }

  void run() throws Exception {
    storeRuns();
    Figures ours = roverlab();
    Figures board = tensorBoard();
    Figures aim = aim();

    Table.comparisonHeader();
    for (Figures peer : List.of(board, aim)) {
      boolean isAim = peer.name.equals(aim.name);
      Table.compare(
          "Launch to first page",
          "s",
          ours.launchSeconds,
          peer.name,
          peer.launchSeconds,
          isAim ? 2 : 1);
      Table.compare(
          "Resident memory", "MiB", ours.mebibytes, peer.name, peer.mebibytes, isAim ? 2 : 1 / 1.2);
      Table.compare(
          "First page on the wire", "KB", ours.firstPageKb, peer.name, peer.firstPageKb, 10);
      Table.compare(
          "Download 36,000 steps", "ms", ours.downloadMillis, peer.name, peer.downloadMillis, 2);
      Table.compare("Compare 15 runs", "ms", ours.compareMillis, peer.name, peer.compareMillis, 2);
    }
    alone("First page on the wire", ours.firstPageKb, Table.under(270, "KB", ours.firstPageKb));
    alone("The same page again", ours.secondVisitKb, "");
    double atRest = kilobytesIn(data.resolve("runs").resolve(ids.getFirst()));
    alone("A half-hour run at rest", atRest, Table.under(150, "KB", atRest));
  }

  private static void alone(String measure, double kilobytes, String target) {
    Table.row(measure, Table.amount(kilobytes, "KB"), "", "", target);
  }

  private void storeRuns() throws Exception {
    try (LabProcess lab = LabProcess.shipped(data)) {
      token = lab.token();
      Client owner = lab.owner();
      for (int seed = 1; seed <= STORED_RUNS; seed++) {
        ids.add(Runs.finish(owner, Runs.wallAvoidance(30, "q-learning", seed, "max")));
        copyForPeers(owner, ids.getLast(), "run" + seed);
      }
      longRun = Runs.finish(owner, Runs.wallAvoidance(300, "q-learning", 0, "max"));
      copyForPeers(owner, longRun, "long");
    }
    Json.MAPPER.writeValue(scratch.resolve("series.json").toFile(), series);
  }

  /** The peers get a step's six most used numbers, where our download has all of them. */
  private void copyForPeers(Client owner, String id, String name) {
    JsonNode history = owner.get("/api/runs/" + id + "/history.json").expect(200).json();
    ObjectNode run = series.putObject(name);
    List<String> paths =
        name.equals("long")
            ? List.of(
                "/t",
                "/reward",
                "/sensors/left",
                "/sensors/right",
                "/importance/left",
                "/importance/right")
            : List.of("/reward");
    for (JsonNode step : history.path("steps")) {
      paths.forEach(
          path -> run.withArray(path.substring(1).replace('/', '_')).add(step.at(path).asDouble()));
    }
    run.set("score", history.at("/run/summary/curve"));
  }

  private Figures roverlab() throws Exception {
    String comparison = ids.stream().collect(Collectors.joining("&run=", "/compare?run=", ""));
    return measure(
        "roverlab",
        List.of("./roverlab", "serve", "--data", data),
        lab -> {
          String live = Runs.start(lab, Runs.wallAvoidance(30, "q-learning", 0, "1"));
          lab.socket("/api/runs/" + live + "/live?charts").next();
        },
        lab -> requireSteps(lab.get("/api/runs/" + longRun + "/history.json")),
        lab -> lab.get(comparison).expect(200));
  }

  private Figures tensorBoard() throws Exception {
    String scalars = "/data/plugin/scalars/scalars";
    String everyRun =
        series
            .propertyStream()
            .map(Map.Entry::getKey)
            .filter(name -> name.startsWith("run"))
            .collect(Collectors.joining("&runs=", "tag=score&runs=", ""));
    return measure(
        "TensorBoard",
        List.of(
            peer("tensorboard", "tensorboard"),
            "--logdir",
            store("tensorboard"),
            "--samples_per_plugin",
            "scalars=40000"),
        board -> board.await("/data/runs", runs -> runs.size() == series.size()),
        board -> {
          for (String tag : longSeries()) {
            requireSteps(board.get(scalars + "?run=long&tag=" + tag));
          }
        },
        board ->
            board
                .with("Content-Type", "application/x-www-form-urlencoded")
                .post(scalars + "_multirun", everyRun.getBytes(StandardCharsets.UTF_8))
                .expect(200));
  }

  private Figures aim() throws Exception {
    String search = "/api/runs/search/metric/?report_progress=false&p=" + LONG_STEPS + "&q=";
    return measure(
        "Aim",
        List.of(peer("aim", "aim"), "up", "--yes", "--repo", store("aim")),
        _ -> {},
        aim -> requireSteps(aim.get(search + Client.encode("run.name == 'long'"))),
        aim ->
            aim.get(search + Client.encode("run.name != 'long' and metric.name == 'score'"))
                .expect(200));
  }

  private Path store(String peer) throws Exception {
    Path folder = Files.createDirectory(scratch.resolve(peer));
    execute(
        scratch,
        peer(peer, "python"),
        "src/bench/dashboards/store_series.py",
        peer,
        scratch.resolve("series.json"),
        folder);
    return folder;
  }

  private List<String> longSeries() {
    return series
        .get("long")
        .propertyStream()
        .map(Map.Entry::getKey)
        .filter(tag -> !tag.equals("score"))
        .toList();
  }

  private Figures measure(
      String name, List<Object> command, Request prepare, Request download, Request compare)
      throws Exception {
    List<Double> launches = new ArrayList<>();
    for (int launch = 0; launch < LAUNCHES; launch++) {
      try (Dashboard server = new Dashboard(scratch, token, command)) {
        launches.add(server.launchSeconds);
      }
    }
    try (Dashboard server = new Dashboard(scratch, token, command)) {
      prepare.make(server.client);
      compare.make(server.client);
      // Before the browser comes: a peer's page would load the long run too.
      double mebibytes = server.residentMebibytes();
      ChromeDriver browser = Chromium.shared();
      // Ours is a run's page, which has charts as the peers' first pages do.
      String page =
          server.address
              + (name.equals("roverlab") ? "/runs/" + ids.getFirst() + "?token=" + token : "/");
      double firstPage = kilobytesToLoad(browser, page);
      double secondVisit = kilobytesToLoad(browser, page);
      browser.get("about:blank");
      return new Figures(
          name,
          Timing.median(launches),
          mebibytes,
          firstPage,
          secondVisit,
          Timing.warmMillis(TRIES, () -> download.make(server.client)),
          Timing.warmMillis(TRIES, () -> compare.make(server.client)));
    }
  }

  /** Code, styles and fonts, without the data that the page then asks for. */
  private static double kilobytesToLoad(ChromeDriver browser, String page)
      throws InterruptedException {
    browser.get("about:blank");
    browser.get(page);
    Thread.sleep(2000);
    Object bytes =
        browser.executeScript(
            """
            return ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
              .filter((entry) => !["fetch", "xmlhttprequest"].includes(entry.initiatorType))
              .reduce((sum, entry) => sum + entry.transferSize, 0)
            """);
    return ((Number) bytes).doubleValue() / 1000;
  }

  /** No product has its steps in under 8 bytes each, so a shorter reply is a sample or an error. */
  private static void requireSteps(Client.Reply reply) {
    if (reply.expect(200).bytes().length < 8 * LONG_STEPS) {
      throw new IllegalStateException("Only " + reply.bytes().length + " bytes came");
    }
  }

  private static double kilobytesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.mapToLong(file -> file.toFile().length()).sum() / 1000.0;
    }
  }
}
