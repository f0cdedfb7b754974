package roverlab.bench;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
import roverlab.outside.Python;
import roverlab.settings.Json;
import roverlab.web.Browser;
import roverlab.web.Client;

/** Each feature through each interface, at its usual size and ten times that. */
public final class FeatureBenchmark {
  private static final List<String> WALL_LEARNERS = List.of("q-learning", "auto");
  private static final List<String> REACH_LEARNERS = List.of("importance", "auto");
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

  /** The argument is a scratch folder. */
  public static void main(String[] arguments) throws Exception {
    run(Path.of(arguments[0]));
    System.exit(0);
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
    try (LabProcess lab = LabProcess.shipped(data, "--robot", "simulated")) {
      FeatureBenchmark benchmark = new FeatureBenchmark(scratch, data, scale, lab);
      benchmark.browser.laptop();
      benchmark.browser.open(lab.link("/"));
      benchmark.learners();
      benchmark.oneRun();
      benchmark.studies();
      benchmark.importance();
      benchmark.customTasks();
      benchmark.savedTasks();
      benchmark.python();
      benchmark.queue();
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

    page(
        "two sweeps of 1,500 runs compared",
        "/compare?run="
            + ids.getLast()
            + "&run="
            + Runs.finishStudy(owner, sweep.replace("q-learning", "random")),
        "figure canvas");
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

  private ObjectNode coverFloor() {
    return (ObjectNode) owner.get("/api/tasks/cover-floor").expect(200).json();
  }

  private void customTasks() throws Exception {
    ObjectNode request = Json.MAPPER.createObjectNode().put("seed", SEED).put("speed", "max");
    request.set("task", coverFloor().put("minutes", 10 * scale).without("about"));
    List<String> ids = new ArrayList<>();
    for (String learner : List.of("sarsa", "auto")) {
      timeOnce(
          "HTTP: run `" + learner + "`, a custom task, 10 minutes",
          () -> ids.add(Runs.finish(owner, request.put("learner", learner).toString())));
    }
    String id = ids.getLast();
    timeOnce("Page: that `auto` run, first time", () -> open("/runs/" + id, "figure canvas"));
    timeOnce(
        "HTTP: its policy halfway, first time",
        () -> owner.get("/api/runs/" + id + "/moments/" + 1500 * scale).expect(200));
    timeOnce(
        "HTTP: which of its sensors mattered",
        () -> owner.get("/api/runs/" + id + "/importance").expect(200));
    command("replay it", "replay", id, "--data", data);
  }

  private void savedTasks() throws Exception {
    ObjectNode task = coverFloor();
    ArrayNode posts =
        task.putObject("arena").put("width", 16).put("depth", 16).putArray("obstacles");
    for (int n = 0; n < 20 * scale; n++) {
      posts.addObject().put("x", 1 + n % 15).put("y", 1 + n / 15).put("radius", 0.1);
    }
    for (int n = 1; n < 10 * scale; n++) {
      owner.post("/api/tasks", task.put("name", "Task " + n).toString()).expect(201);
    }
    timeOnce(
        "HTTP: save a task with 20 obstacles",
        () -> owner.post("/api/tasks", task.put("name", "Posts").toString()).expect(201));
    page("edit it", "/tasks/edit?task=Posts", "main form");
    page("10 such tasks", "/tasks", "main a[href*='Posts' i]");
    page("the start page beside them", "/", "#start-button");
  }

  private void python() throws Exception {
    script("3,000 steps of one robot", "single", 3000 * scale);
    script("500 steps of 64 robots", "vector", 64 * scale);
  }

  private void script(String feature, String part, int size) throws Exception {
    String seconds =
        Python.run(Python.command(lab.link("/"), "src/bench/outside/features.py", part, "" + size));
    millis.put("Python: " + feature, 1000 * Double.parseDouble(seconds.strip()));
  }

  private void queue() throws Exception {
    String plan =
        "{\"task\": \"wall-avoidance\", \"arms\": [{\"learner\": \"auto\"}], \"on\": \"robot\", \"repeats\": %d}"
            .formatted(90 * scale);
    List<String> study = new ArrayList<>();
    timeOnce(
        "HTTP: queue a robot study of 90 runs",
        () -> study.add(owner.post("/api/studies", plan).expect(201).header("Location")));
    page("the robot, with that queue", "/robot", "main");
    timeOnce("HTTP: cancel it", () -> owner.post(study.getFirst() + "/stop?brief").expect(200));
  }

  private Path planFile(String plan) throws Exception {
    return Files.writeString(scratch.resolve("plan.json"), plan.replace('\'', '"'));
  }

  private void get(String feature, String path) throws Exception {
    time("HTTP: " + feature, () -> owner.get(path).expect(200));
  }

  private void page(String feature, String path, String shown) throws Exception {
    time("Page: " + feature, () -> open(path, shown));
  }

  private void open(String path, String shown) {
    browser.open(lab.address() + path);
    browser.find(shown);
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
