package roverlab.guest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import roverlab.web.Client;

/** Unlike kill -9, a power cut also loses what the kernel has not yet written to the disk. */
class PowerCutIT {
  private static final int CUTS = 3;
  private static final String SHORT_RUN =
      """
      {"task": {"type": "wall-avoidance", "minutes": 1}, "learner": "q-learning", "speed": "max"}
      """;
  private static final String LONG_RUN =
      """
      {"task": {"type": "wall-avoidance", "minutes": 60}, "learner": "q-learning", "speed": 1}
      """;

  /** The last that the server said of each run. */
  private final Map<String, JsonNode> acknowledged = new ConcurrentHashMap<>();

  @Test
  void everyAcknowledgedRunOpensAfterThePowerIsCutMidWrite() throws Exception {
    Random moments = new Random(1);
    Guest guest = Guest.withPackage("power-cut");
    try {
      InstalledLab lab = new InstalledLab(guest);
      for (int cut = 0; cut < CUTS; cut++) {
        Client owner = lab.owner(guest);
        String longRun = start(owner, LONG_RUN);
        // The disk keeps up with a run to within a second; this allows it 15, for emulation.
        guest.await(
            "40 steps", () -> owner.get(longRun + "/steps?after=40").json().path("steps").has(0));

        int wanted = acknowledged.size() + 4;
        var writing = CompletableFuture.runAsync(() -> finishRunsUntilThePowerFails(owner));
        guest.await("more runs", () -> acknowledged.size() >= wanted || writing.isDone());
        assertThat(writing).isNotDone();
        Thread.sleep(moments.nextInt(500));
        guest.run("echo unsynced >/root/control" + cut);
        guest.close();
        writing.join();

        guest = guest.powerOn();
        assertThat(guest.attempt("cat /root/control" + cut).output())
            .as("a write that nobody synced")
            .isNotEqualTo("unsynced");
        InstalledLab.awaitService(guest);
        assertAllOpen(lab.owner(guest), longRun);
      }
    } finally {
      guest.close();
    }
  }

  private void finishRunsUntilThePowerFails(Client owner) {
    try {
      while (true) {
        String run = start(owner, SHORT_RUN);
        while (!acknowledged.get(run).hasNonNull("endReason")) {
          acknowledged.put(run, owner.get(run).expect(200).json());
        }
      }
    } catch (UncheckedIOException expected) {
      // The guest has gone.
    }
  }

  private String start(Client owner, String request) {
    JsonNode record = owner.post("/api/runs", request).expect(201).json();
    String run = "/api/runs/" + record.path("id").asText();
    acknowledged.put(run, record);
    return run;
  }

  private void assertAllOpen(Client owner, String longRun) {
    acknowledged.forEach(
        (run, before) -> {
          JsonNode history = owner.get(run + "/history.json").expect(200).json();
          String status = history.at("/run/status").asText();
          JsonNode steps = history.path("steps");
          if (before.hasNonNull("endReason")) {
            assertThat(status).as(run).isEqualTo("finished");
            assertThat(steps).as(run).hasSize(120);
          } else if (run.equals(longRun)) {
            assertThat(status).isEqualTo("interrupted");
            assertThat(steps).hasSizeGreaterThanOrEqualTo(10);
          } else {
            assertThat(status).as(run).isIn("finished", "interrupted");
          }
          for (int i = 0; i < steps.size(); i++) {
            assertThat(steps.get(i).path("n").asInt()).as(run).isEqualTo(i + 1);
          }
        });
  }
}
