package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.run.Replay;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.RunStore;
import roverlab.task.CustomTask;
import roverlab.task.TaskSensor;

/** A task of one's own, through the lab's HTTP interface. */
class CustomTaskApiTest {
  private static TestServer server;
  private static Client owner;

  @BeforeAll
  static void open(@TempDir Path data) {
    server = TestServer.start(data);
    owner = server.owner();
  }

  @AfterAll
  static void close() {
    server.close();
  }

  private static JsonNode ended(String kind, String request) {
    String id =
        owner
            .post("/api/" + kind, request.replace('\'', '"'))
            .expect(201)
            .json()
            .path("id")
            .asText();
    owner.await(
        "/api/" + kind + "/" + id, now -> now.path("status").asText().matches("finished|failed"));
    return owner.get("/api/" + kind + "/" + id).json();
  }

  private static JsonNode run(String task, String learner) {
    return ended(
        "runs",
        "{'task': %s, 'learner': '%s', 'speed': 'max', 'seed': 1}".formatted(task, learner));
  }

  /** Returns its history. */
  private static String assertWhole(JsonNode run) {
    String id = run.path("id").asText();
    assertThat(run.path("status").asText()).as("%s", run).isEqualTo("finished");
    Replay.Verdict verdict = Replay.verify(new RunStore(new DataFolder(server.data())), id);
    assertThat(verdict.agrees()).as("%s", verdict.text()).isTrue();
    assertThat(owner.get("/api/runs/" + id + "/charts").expect(200).json().path("figures"))
        .isNotEmpty();
    owner.get("/api/runs/" + id + "/moments/5").expect(200);
    owner.get("/runs/" + id).expect(200);
    return owner.get("/api/runs/" + id + "/history.csv").expect(200).text();
  }

  @ParameterizedTest
  @CsvSource({
    "follow-wall, sarsa",
    "follow-line, q-learning",
    "cover-floor, sga",
    "park, auto",
    "among-posts, importance"
  })
  void aPresetRunsByNameAndIsChartedAndReplayed(String preset, String learner) {
    JsonNode run = run("{'type': '" + preset + "', 'minutes': 1}", learner);
    assertThat(run.at("/task/type").asText()).isEqualTo("custom");
    assertThat(assertWhole(run).lines()).hasSize(301);
  }

  @Test
  void everyExampleTaskRuns() throws IOException {
    Path examples = Path.of("../shared/tasks");
    assumeTrue(Files.isDirectory(examples), "../shared/tasks is absent");
    try (Stream<Path> files = Files.list(examples)) {
      for (Path file : files.toList()) {
        assertWhole(run(((ObjectNode) Json.parse(file)).put("minutes", 0.5).toString(), "sarsa"));
      }
    }
  }

  @Test
  void continuousSpeedsAreStoredAndReplayed() {
    String task =
        "{'type': 'follow-wall', 'minutes': 0.2, 'actions': 'wheels', 'reward': 'leftWheel'}";
    JsonNode run = run(task, "random");
    assertThat(run.at("/task/actions").asText()).isEqualTo("wheels");
    List<String[]> rows = assertWhole(run).lines().map(line -> line.split(",", -1)).toList();
    int left = List.of(rows.getFirst()).indexOf("leftWheel");
    int reward = List.of(rows.getFirst()).indexOf("reward");
    assertThat(rows.subList(1, rows.size()))
        .hasSize(60)
        .allMatch(row -> row[left].equals(row[reward]));
    assertThat(
            owner
                .post(
                    "/api/runs", ("{'task': " + task + ", 'learner': 'sarsa'}").replace('\'', '"'))
                .expect(400)
                .text())
        .contains("it needs a list of actions");
  }

  @Test
  void noSensorCanTakeTheNameOfAnotherColumn() {
    String history =
        assertWhole(run("{'type': 'park', 'minutes': 0.1, 'actions': 'wheels'}", "random"));
    // Only an outside learner's history has the last.
    for (String column : (history.lines().findFirst().orElseThrow() + ",waited").split(",", -1)) {
      if (!column.matches("front|left|right")) {
        String sensor = "{\"kind\": \"noise\", \"name\": \"" + column + "\"}";
        assertThatThrownBy(() -> Settings.read(TaskSensor.class, sensor))
            .hasMessageStartingWith("name: cannot be");
      }
    }
  }

  @Test
  void aSensorIsToldFromAColumnThatDiffersOnlyInCase() {
    JsonNode run =
        run(
            """
            {'type': 'follow-wall', 'minutes': 0.5, 'reward': 'Score',
             'sensors': [{'name': 'Score', 'kind': 'distance'}, {'name': 'T', 'kind': 'noise'}]}""",
            "random");
    JsonNode sensors =
        owner.get("/api/runs/" + run.path("id").asText() + "/importance").json().path("sensors");
    assertThat(sensors).extracting(each -> each.path("name").asText()).containsOnly("Score", "T");
  }

  @Test
  void aHistoryWithJapaneseNamesIsMarkedAsUtf8ForSpreadsheets() {
    String task =
        "{'type': 'park', 'minutes': 0.1, 'actions': [{'name': '前進', 'left': 1, 'right': 1}]}";
    assertThat(assertWhole(run(task, "random"))).startsWith("\ufeffn,t,").contains(",前進,");
  }

  @Test
  void theRegressionsFirstEstimatesDoNotFlattenItsChart() {
    String id = run("{'type': 'among-posts', 'minutes': 2}", "importance").path("id").asText();
    assertThat(owner.get("/api/runs/" + id + "/charts").json().path("figures"))
        .filteredOn(figure -> figure.path("id").asText().equals("importance"))
        .flatExtracting(figure -> figure.findValues("y"))
        .extracting(JsonNode::asDouble)
        .anyMatch(y -> y > 1)
        .allMatch(y -> y < 3);
  }

  @Test
  void aRewardThatIsNotFiniteFailsTheRunAndNamesTheStep() {
    JsonNode run = run("{'type': 'follow-wall', 'reward': '1/(1 - contact)'}", "random");
    assertThat(run.path("status").asText()).isEqualTo("failed");
    assertThat(run.path("endReason").asText())
        .startsWith(
            "At step "
                + (run.at("/summary/steps").asInt() + 1)
                + " the formula for reward gave Infinity");
  }

  @Test
  void aPlanSweepsFormulasButNotSensorsOrActions() {
    ObjectNode task = Settings.preset(CustomTask.class, "follow-line").put("minutes", 0.2);
    task.putArray("reward").add("metres").add("centre");
    JsonNode study =
        ended("studies", "{'task': " + task + ", 'repeats': 2, 'arms': [{'learner': 'sarsa'}]}");
    assertThat(study.path("status").asText()).isEqualTo("finished");
    assertThat(study.path("arms").findValuesAsText("name"))
        .contains("sarsa reward=metres", "sarsa reward=centre");
    assertThat(study.path("arms")).hasSize(2);
    owner.get("/studies/" + study.path("id").asText()).expect(200);
    byte[] zip =
        owner.get("/api/studies/" + study.path("id").asText() + "/export.zip").expect(200).bytes();
    owner.delete("/api/studies/" + study.path("id").asText()).expect(204);
    assertThat(owner.post("/api/studies/import", zip).expect(201).json().path("arms")).hasSize(2);
  }
}
