package roverlab.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import roverlab.bench.Timing.Action;
import roverlab.cli.LabProcess;
import roverlab.web.Browser;
import roverlab.web.Client;

/** Each feature through each interface, at its usual size and ten times that. */
final class FeatureBenchmark {
  private static final List<String> WALL_LEARNERS =
      List.of("q-learning", "sga", "smdp-sga", "random", "scripted", "auto");
  private static final List<String> REACH_LEARNERS =
      List.of("weighted-average", "importance", "q-learning", "random", "scripted", "auto");
  private static final int SEED = 90_210;
  private static final int TRIES = 3;

  private final Map<String, Double> millis = new LinkedHashMap<>();
  private final Browser browser = new Browser();
  private final Path scratch;
  private final Path data;
  private final int scale;
  private final LabProcess lab;
  private final Client owner;

  private FeatureBenchmark(Path scratch, Path data, int scale, LabProcess lab) {
    this.scratch = scratch;
    this.data = data;
    this.scale = scale;
    this.lab = lab;
    this.owner = lab.owner();
  }

  static void run(Path scratch) throws Exception {
    Map<String, Double> usual = measure(scratch, 1);
    Map<String, Double> tenfold = measure(scratch, 10);
    Table.header("Feature, at its usual size", "Usual", "Ten times", "Growth");
    usual.forEach(
        (feature, time) ->
            Table.row(
                feature,
                Table.amount(time, "ms"),
                Table.amount(tenfold.get(feature), "ms"),
                "%.1f".formatted(tenfold.get(feature) / time)));
  }

  private static Map<String, Double> measure(Path scratch, int scale) throws Exception {
    Path data = scratch.resolve("data" + scale);
    try (LabProcess lab = LabProcess.shipped(data)) {
      FeatureBenchmark benchmark = new FeatureBenchmark(scratch, data, scale, lab);
      benchmark.browser.laptop();
      benchmark.browser.open(lab.link("/"));
      benchmark.learners();
      benchmark.oneRun();
      benchmark.studies();
      benchmark.importance();
      return benchmark.millis;
    }
  }

  private void learners() throws Exception {
    for (String learner : WALL_LEARNERS) {
      String request = Runs.wallAvoidance(30 * scale, learner, SEED, "max");
      time(
          "HTTP: run `" + learner + "`, wall avoidance, 30 minutes",
          () -> Runs.finish(owner, request));
    }
    for (String learner : REACH_LEARNERS) {
      String request =
          "{'task': {'type': 'reach-wall', 'episodes': %d}, 'learner': '%s', 'seed': %d, 'speed': 'max'}"
              .formatted(100 * scale, learner, SEED);
      timeOnce(
          "HTTP: run `" + learner + "`, reach the wall, 100 episodes",
          () -> Runs.finish(owner, request));
    }
  }

  private void oneRun() throws Exception {
    String id = Runs.finish(owner, Runs.wallAvoidance(30 * scale, "q-learning", SEED, "max"));
    String run = "/api/runs/" + id;
    timeOnce(
        "HTTP: charts of 3,600 steps, first time", () -> owner.get(run + "/charts").expect(200));
    get("history of 3,600 steps as JSON", run + "/history.json");
    get("history of 3,600 steps as CSV", run + "/history.csv");
    timeOnce(
        "HTTP: policy at step 3,000, first time",
        () -> owner.get(run + "/moments/" + 3000 * scale).expect(200));
    page("a run of 3,600 steps", "/runs/" + id, "figure canvas");
    command("replay 3,600 steps", "replay", id, "--data", data);
  }

  private void studies() throws Exception {
    String plan =
        "{'task': 'wall-avoidance', 'arms': [{'learner': ['q-learning', 'sga', 'smdp-sga']}], 'seed': %d, 'repeats': %d, 'record': '%s'}";
    String recorded = plan.formatted(SEED, 5 * scale, "steps");
    String sweep = plan.formatted(SEED, 500 * scale, "summary");
    List<String> ids = new ArrayList<>();
    timeOnce(
        "HTTP: study of 15 runs, every step stored",
        () -> ids.add(Runs.finishStudy(owner, recorded)));
    timeOnce("HTTP: sweep of 1,500 runs", () -> ids.add(Runs.finishStudy(owner, sweep)));
    command(
        "study of 15 runs, every step stored",
        "study",
        planFile(recorded),
        "--data",
        scratch.resolve("cli"));
    command("sweep of 1,500 runs", "study", planFile(sweep), "--data", scratch.resolve("cli"));
    page("a study of 15 runs", "/studies/" + ids.getFirst(), "figure canvas");
    page("a sweep of 1,500 runs", "/studies/" + ids.getLast(), "figure canvas");

    String study = "/api/studies/" + ids.getFirst();
    List<String> runs = new ArrayList<>();
    owner
        .get(study)
        .json()
        .path("arms")
        .forEach(arm -> runs.addAll(arm.path("runs").findValuesAsText("id")));
    page(
        "compare 10 runs",
        runs.stream().limit(10L * scale).collect(Collectors.joining("&run=", "/compare?run=", "")),
        "figure canvas");
    page("history, after 15 runs more", "/runs", "main a[href^='/runs/']");
    get("search, after 15 runs more", "/api/runs?q=no-such-run");

    Path zip = scratch.resolve("study.zip");
    timeOnce(
        "HTTP: export 15 runs",
        () -> Files.write(zip, owner.get(study + "/export.zip").expect(200).bytes()));
    try (LabProcess other = LabProcess.shipped(scratch.resolve("other" + scale))) {
      timeOnce(
          "HTTP: import 15 runs",
          () -> other.owner().post("/api/studies/import", Files.readAllBytes(zip)).expect(201));
    }
    command("import 15 runs", "import", zip, "--data", scratch.resolve("imported" + scale));
  }

  private void importance() throws Exception {
    Random random = new Random(SEED);
    StringBuilder table = new StringBuilder("a,b,c,d,e,f,g,h,reward\n");
    for (int row = 0; row < 5000 * scale; row++) {
      double[] sensors = random.doubles(8).toArray();
      for (double sensor : sensors) {
        table.append((float) sensor).append(',');
      }
      table
          .append((float) (sensors[0] - sensors[1] * sensors[1] + random.nextGaussian() / 10))
          .append('\n');
    }
    Path file = Files.writeString(scratch.resolve("table.csv"), table);
    time(
        "HTTP: importance of 8 sensors in 5,000 rows",
        () -> owner.post("/api/importance?reward=reward", Files.readAllBytes(file)).expect(200));
    command("importance of 8 sensors in 5,000 rows", "importance", file, "--reward", "reward");
  }

  private Path planFile(String plan) throws Exception {
    return Files.writeString(scratch.resolve("plan.json"), plan.replace('\'', '"'));
  }

  private void get(String feature, String path) throws Exception {
    time("HTTP: " + feature, () -> owner.get(path).expect(200));
  }

  private void page(String feature, String path, String shown) throws Exception {
    time(
        "Page: " + feature,
        () -> {
          browser.open(lab.address() + path);
          browser.find(shown);
        });
  }

  private void command(String feature, Object... arguments) throws Exception {
    List<Object> words = new ArrayList<>(List.of("./roverlab"));
    words.addAll(List.of(arguments));
    timeOnce("Command: " + feature, () -> Timing.execute(scratch, words.toArray()));
  }

  private void time(String feature, Action action) throws Exception {
    millis.put(feature, Timing.warmMillis(TRIES, action));
  }

  private void timeOnce(String feature, Action action) throws Exception {
    millis.put(feature, Timing.millis(action));
  }
}
