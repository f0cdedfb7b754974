package roverlab.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.lab.Person;
import roverlab.lab.Replay;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.web.ClientSocket;

class KillTest {
  private static final int KILLS = 100;

  @TempDir Path data;

  /**
   * Starts, runs, finishes and packs runs for ever, and prints each thing once it is acknowledged.
   */
  public static final class Workload {
    private Workload() {}

    public static void main(String[] args) throws InterruptedException {
      Lab lab = Labs.open(Path.of(args[0]));
      while (true) {
        String id = lab.start(Labs.walls(4, "q-learning", ""), Person.OWNER).id();
        System.out.println("started " + id);
        while (!lab.store().get(id).status().hasEnded()) {
          Thread.sleep(1);
        }
        System.out.println("finished " + id);
      }
    }
  }

  private List<String> killAfter(int millis) throws IOException, InterruptedException {
    Process worker = LabProcess.java(Workload.class, data.toString()).start();
    try (BufferedReader output = worker.inputReader()) {
      List<String> lines = new CopyOnWriteArrayList<>(List.of(output.readLine()));
      Thread.sleep(millis);
      assertThat(worker.toHandle().destroyForcibly()).as("it was alive to be killed").isTrue();
      output.lines().forEach(lines::add);
      return lines;
    } finally {
      worker.destroyForcibly().waitFor();
    }
  }

  @Test
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  void afterAHundredKillsEveryRunOpensAndNoneThatWasAcknowledgedIsMissing() throws Exception {
    List<Callable<List<String>>> kills =
        new Random(9)
            .ints(KILLS, 0, 400)
            .<Callable<List<String>>>mapToObj(millis -> () -> killAfter(millis))
            .toList();
    List<String> acknowledged = new CopyOnWriteArrayList<>();
    // Two at a time, so that each also dies beside another writer of the same folder.
    try (ExecutorService pool = Executors.newFixedThreadPool(2)) {
      for (Future<List<String>> lines : pool.invokeAll(kills)) {
        acknowledged.addAll(lines.get());
      }
    }

    Lab lab = Labs.open(data);
    RunPage all = lab.store().page(_ -> true, null, Integer.MAX_VALUE);
    assertThat(all.problems()).isEmpty();
    assertThat(all.runs())
        .extracting(RunRecord::status)
        .containsOnly(Status.FINISHED, Status.INTERRUPTED);
    assertThat(all.runs())
        .allSatisfy(
            run ->
                assertThat(Replay.verify(lab.store(), run.id()))
                    .extracting(Replay.Verdict::agrees, Replay.Verdict::steps)
                    .containsExactly(true, run.summary().steps()));
    for (String line : acknowledged) {
      RunRecord run = lab.store().get(line.split(" ")[1]);
      assertThat(line.startsWith("started") || run.status() == Status.FINISHED).as(line).isTrue();
    }
  }

  @Test
  void aKilledServersRunReadsAsInterruptedWithAllButTheLastSecond() throws IOException {
    String id;
    try (LabProcess lab = new LabProcess(data, Map.of())) {
      id =
          lab.owner()
              .post(
                  "/api/runs", "{\"task\": \"wall-avoidance\", \"learner\": \"sga\", \"speed\": 1}")
              .expect(201)
              .json()
              .get("id")
              .asText();
      try (ClientSocket socket = lab.owner().socket("/api/runs/" + id + "/live?after=6")) {
        socket.next(message -> message.get("type").asText().equals("steps"));
        assertThat(Labs.open(data).store().get(id).status())
            .as("a command beside the server")
            .isEqualTo(Status.RUNNING);
        lab.kill();
      }
    }
    try (LabProcess lab = new LabProcess(data, Map.of())) {
      JsonNode history = lab.owner().get("/api/runs/" + id + "/history.json").expect(200).json();
      assertThat(history.at("/run/status").asText()).isEqualTo("interrupted");
      assertThat(history.get("steps").size())
          .as("step 7 was seen; step 5 is a second older")
          .isGreaterThanOrEqualTo(5);
    }
  }
}
