package roverlab.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.web.Await;

class QueueKillTest {
  private static final String PLAN =
      """
      {"task": "wall-avoidance", "arms": [{"learner": "sga"}, {"learner": "random"}],
       "repeats": 450, "on": "robot"}
      """;

  @Test
  void killedWhileALargeStudyIsBeingQueuedItStrandsNoRun(@TempDir Path data) throws IOException {
    File runs = data.resolve("runs").toFile();
    try (LabProcess server = new LabProcess(data, Map.of(), "--robot", "simulated")) {
      var _ = CompletableFuture.runAsync(() -> server.owner().post("/api/studies", PLAN));
      Await.until(() -> runs.exists() && runs.list().length >= 30, () -> "No runs were stored");
      List<ProcessHandle> children = server.process().children().toList();
      server.kill();
      Await.until(
          () -> children.stream().allMatch(child -> child.info().command().isEmpty()),
          () -> "A process is left behind");
    }

    try (Lab lab = Labs.open(data)) {
      List<RunRecord> queued =
          lab.store().page(run -> run.status() == Status.QUEUED, null, 1000).runs();
      assertThat(queued).hasSizeGreaterThanOrEqualTo(30);
      assertThat(lab.queue().state().waiting())
          .extracting(each -> each.run().id())
          .containsExactlyElementsOf(queued.reversed().stream().map(RunRecord::id).toList());
      assertThat(lab.queue().state().paused()).isTrue();
    }
  }
}
