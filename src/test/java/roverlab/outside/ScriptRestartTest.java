package roverlab.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;

class ScriptRestartTest {
  @Test
  void aRunThatWaitedForTheRobotDoesNotOutlastItsScript(@TempDir Path data) throws IOException {
    String id;
    try (LabProcess lab = new LabProcess(data, Map.of(), "--robot", "simulated")) {
      Script script = new Script(lab.owner(), "'task': 'wall-avoidance', 'on': 'robot'");
      script.send("{'type': 'reset'}");
      script.next("waiting");
      id = script.id;
      lab.kill();
    }
    try (LabProcess lab = new LabProcess(data, Map.of())) {
      assertThat(lab.owner().get("/api/runs/" + id).json().path("endReason").asText())
          .contains("went away");
      assertThat(lab.owner().get("/api/queue").json().get("waiting")).isEmpty();
    }
  }
}
