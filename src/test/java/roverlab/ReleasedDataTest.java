package roverlab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.robot.wiring.Wiring;
import roverlab.run.Replay;
import roverlab.settings.Json;
import roverlab.store.DataFolder;
import roverlab.store.RunStore;
import roverlab.store.Sha256;
import roverlab.web.Client;
import roverlab.web.TestServer;

/**
 * Holds every later version to files that the release of format 1 wrote: each learner on each task,
 * a robot run, a stopped, a killed and a waiting run, and studies. {@code shown.jsonl} is what that
 * release showed of each ended run. Never rewrite these files.
 */
class ReleasedDataTest {
  private static final Path RELEASED = Path.of("src/test/resources/released/format-1");
  private static final String WAITING = "000021-7a9439";
  private static final String KILLED = "000023-fa633f";

  private static TestServer server;
  private static Client owner;
  private static List<JsonNode> shown;

  @BeforeAll
  static void open(@TempDir Path scratch) throws IOException {
    try (Stream<Path> files = Files.walk(RELEASED.resolve("data"))) {
      for (Path file : files.toList()) {
        Files.copy(file, scratch.resolve(RELEASED.relativize(file)));
      }
    }
    server = TestServer.start(scratch.resolve("data"));
    owner = server.owner();
    shown = Files.readAllLines(RELEASED.resolve("shown.jsonl")).stream().map(Json::parse).toList();
    assertThat(shown).hasSize(21);
  }

  @AfterAll
  static void close() {
    server.close();
  }

  @Test
  void everyRunOpensAndDownloadsAsItDid() {
    assertThat(json("/api/runs").path("problems")).isEmpty();
    for (JsonNode run : shown) {
      String id = run.path("id").asText();
      owner.get("/runs/" + id).expect(200);
      assertThat(digestOfSteps(id)).as(id).isEqualTo(run.path("csvSha256").asText());
    }
    assertThat(json("/api/runs/000003-912ead").path("note").asText())
        .isEqualTo("A note, with a comma");
  }

  @Test
  void everyRunChartsAndScrubsToTheSamePolicy() {
    for (JsonNode run : shown) {
      String path = "/api/runs/" + run.path("id").asText();
      JsonNode charts = json(path + "/charts");
      assertThat(charts.path("figures")).as(path).isNotEmpty();
      assertThat(chances(charts)).as(path).isEqualTo(numbers(run.path("finalPolicy")));
      assertThat(chances(json(path + "/moments/5")))
          .as(path)
          .isEqualTo(numbers(run.path("policyAtStep5")));
    }
  }

  @Test
  void everyRunReplays() {
    shown.forEach(run -> assertReplays(run.path("id").asText()));
  }

  @Test
  void aSimulatedRunComesOutTheSameWhenRunAgain() {
    for (JsonNode run : shown) {
      String path = "/api/runs/" + run.path("id").asText();
      if (json(path).path("speed").asText().equals("max")) {
        String again = owner.post(path + "/rerun").expect(201).json().path("id").asText();
        owner.await("/api/runs/" + again, now -> now.path("status").asText().equals("finished"));
        assertThat(digestOfSteps(again)).as(path).isEqualTo(run.path("csvSha256").asText());
      }
    }
  }

  @Test
  void aKilledRunKeepsItsStepsAndAWaitingOneItsPlace() {
    JsonNode killed = json("/api/runs/" + KILLED);
    assertThat(killed.path("status").asText()).isEqualTo("interrupted");
    assertThat(killed.at("/summary/steps").asInt()).isPositive();
    assertReplays(KILLED);
    assertThat(json("/api/queue").at("/waiting/0").toString()).contains(WAITING);
  }

  @Test
  void studiesOpenAndExport() {
    for (String id : List.of("000001-468f6a", "000002-208869")) {
      JsonNode study = json("/api/studies/" + id);
      assertThat(study.path("status").asText()).isEqualTo("finished");
      assertThat(study.path("arms")).hasSize(2).allMatch(arm -> arm.path("runs").size() >= 2);
      owner.get("/studies/" + id).expect(200);
      owner.get("/api/studies/" + id + "/export.zip").expect(200);
    }
  }

  @Test
  void aStudyZipImportsAndItsRunsReplay() throws IOException {
    byte[] zip = Files.readAllBytes(RELEASED.resolve("study.zip"));
    JsonNode arms = owner.post("/api/studies/import", zip).expect(201).json().path("arms");
    assertThat(arms).hasSize(2).allMatch(arm -> arm.path("runs").size() == 2);
    arms.forEach(arm -> arm.path("runs").forEach(run -> assertReplays(run.path("id").asText())));
  }

  @Test
  void theWiringFileOpens() {
    assertThat(Wiring.read(RELEASED.resolve("wiring.json")).sensors()).hasSize(6);
  }

  private static void assertReplays(String id) {
    Replay.Verdict verdict = Replay.verify(new RunStore(new DataFolder(server.data())), id);
    assertThat(verdict.agrees()).as("%s: %s", id, verdict.text()).isTrue();
    assertThat(verdict.steps()).isPositive();
  }

  private static JsonNode json(String path) {
    return owner.get(path).expect(200).json();
  }

  private static String digestOfSteps(String id) {
    byte[] csv = owner.get("/api/runs/" + id + "/history.csv").expect(200).bytes();
    return HexFormat.of().formatHex(Sha256.newDigest().digest(csv));
  }

  private static List<Double> chances(JsonNode withPolicy) {
    return numbers(withPolicy.path("policy").findValues("chances"));
  }

  private static List<Double> numbers(Iterable<JsonNode> rows) {
    Stream.Builder<Double> numbers = Stream.builder();
    rows.forEach(row -> row.forEach(number -> numbers.add(number.asDouble())));
    return numbers.build().toList();
  }
}
