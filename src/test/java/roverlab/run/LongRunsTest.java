package roverlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.web.Client;

/** The largest runs that the settings allow, in a server that exits if its 128 MB heap runs out. */
class LongRunsTest {
  private LabProcess server;
  private Client owner;

  @BeforeEach
  void start(@TempDir Path data) throws IOException {
    server = new LabProcess(data, Map.of());
    owner = server.owner();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private String ended(String settings, String learner) {
    String request =
        "{'task': {'type': 'reach-wall', %s}, 'learner': '%s', 'speed': 'max', 'seed': 1}"
            .formatted(settings, learner);
    String run = owner.post("/api/runs", request.replace('\'', '"')).expect(201).header("Location");
    owner.await(run, record -> record.hasNonNull("summary"));
    return run;
  }

  @Test
  void chartsOfTheLongestRunsDoNotPileUp() {
    for (int viewed = 0; viewed < 9; viewed++) {
      String run = ended("'episodes': 100000, 'maxActions': 1", "random");
      assertThat(owner.get(run + "/charts").json().at("/totals/episode").asInt())
          .isEqualTo(100_000);
    }
  }

  @Test
  void aTableOfTheMostSensorsEndsItsRunWhileItCanStillBeStored() {
    String run = ended("'episodes': 2000, 'extraSensors': 98", "weighted-average");
    JsonNode record = owner.get(run).json();

    assertThat(record.get("endReason").asText()).contains("met 45000 different states");
    assertThat(owner.get(run + "/charts").json().at("/policy/cells")).isNotEmpty();
  }
}
