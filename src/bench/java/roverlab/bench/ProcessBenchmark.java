package roverlab.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import roverlab.bench.load.MemoryWatch;
import roverlab.cli.LabProcess;
import roverlab.settings.Json;

/**
 * What the lab's processes cost: memory at rest and at light work, and a sweep through the worker.
 */
public final class ProcessBenchmark {
  private static final String SWEEP =
      """
      {"task": "wall-avoidance", "arms": [{"learner": "q-learning"}], "repeats": 10000, "record": "summary"}
      """;
  private static final String SMALL_RUN =
      "{\"task\": \"wall-avoidance\", \"learner\": \"q-learning\", \"speed\": 60}";
  private static final String ROBOT_STUDY =
      """
      {"task": "wall-avoidance", "arms": [{"learner": "q-learning"}], "repeats": 900, "on": "robot"}
      """;
  private static final int ROUNDS = 3;

  private ProcessBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    run(Path.of(arguments[0]));
    System.exit(0);
  }

  static void run(Path scratch) throws Exception {
    Table.header("The lab", "Resident", "Proportional");
    try (LabProcess lab = LabProcess.shipped(scratch.resolve("idle"))) {
      lab.owner().get("/").expect(200);
      memoryRow("Idle, after its first page", lab);
      lab.owner().post("/api/runs", SMALL_RUN).expect(201);
      memoryRow("While a small run computes", lab);
    }
    try (LabProcess lab = LabProcess.shipped(scratch.resolve("robot"), "--robot", "simulated")) {
      lab.owner().get("/").expect(200);
      memoryRow("Idle, with a robot", lab);
      String study = lab.owner().post("/api/studies", ROBOT_STUDY).expect(201).header("Location");
      double millis = Timing.millis(() -> lab.owner().post(study + "/stop?brief").expect(200));
      System.out.printf(
          "%nCancelling a robot study of 900 runs: %s.%n", Table.amount(millis, "ms"));
    }

    Path plan = Files.writeString(scratch.resolve("plan.json"), SWEEP);
    List<Double> command = new ArrayList<>();
    List<Double> page = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      command.add(
          Timing.execute(scratch, "./roverlab", "study", plan, "--data", scratch.resolve("command"))
              .seconds());
      try (LabProcess lab = LabProcess.shipped(scratch.resolve("page"))) {
        page.add(Timing.millis(() -> sweep(lab, scratch.resolve("page"))) / 1000);
      }
    }
    System.out.printf(
        "%nA sweep of 10,000 runs: %s through the server and %s as a command, which is %s times as long.%n",
        Table.amount(Timing.median(page), "s"),
        Table.amount(Timing.median(command), "s"),
        Table.amount(Timing.median(page) / Timing.median(command), ""));
  }

  /**
   * The end is seen in the study's file, since asking for the study would take a share of the
   * cores.
   */
  private static void sweep(LabProcess lab, Path data) throws InterruptedException {
    String id = lab.owner().post("/api/studies", SWEEP).expect(201).json().get("id").asText();
    Path record = data.resolve("studies").resolve(id).resolve("study.json");
    while (!Json.parse(record).path("status").asText().equals("finished")) {
      Thread.sleep(20);
    }
  }

  private static void memoryRow(String state, LabProcess lab) throws InterruptedException {
    Thread.sleep(5000);
    MemoryWatch memory = new MemoryWatch(lab.process());
    Table.row(state, memory.resident() + " MiB", memory.proportional() + " MiB");
  }
}
