package roverlab.web.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static roverlab.study.Plans.walls;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.people.Role;
import roverlab.web.Client;
import roverlab.web.TestServer;

class StudyApiTest {
  private TestServer server;
  private Client owner;

  @BeforeEach
  void start(@TempDir Path data) {
    server = TestServer.start(data);
    owner = server.owner();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private JsonNode finished(String plan) {
    String address = owner.post("/api/studies", plan).expect(201).header("Location");
    return owner.await(address, study -> study.path("status").asText().equals("finished"));
  }

  @Test
  void aPlanBecomesAStudyThatMovesToAnotherLab(@TempDir Path elsewhere) {
    String plan = walls(2, "'name': '実験 \\'1\\'', 'repeats': 2");
    assertThat(
            owner
                .post("/api/studies/estimate", plan)
                .expect(200)
                .json()
                .path("robotSeconds")
                .asDouble())
        .isEqualTo(480);
    JsonNode study = finished(plan);
    JsonNode arm = study.at("/arms/0");
    assertThat(arm.at("/runs/1").fieldNames())
        .toIterable()
        .contains("id", "seed", "steps", "total", "curve", "importance", "states");
    assertThat(arm.at("/total/mean").asDouble())
        .isCloseTo(
            (arm.at("/runs/0/total").asDouble() + arm.at("/runs/1/total").asDouble()) / 2,
            within(1e-9));
    String address = "/api/studies/" + study.path("id").asText();
    assertThat(owner.get(address + "?brief").json().at("/arms/0").has("runs")).isFalse();
    assertThat(owner.get("/api/studies").json().at("/studies/0/name").asText())
        .isEqualTo("実験 \"1\"");

    byte[] zip = server.as(Role.VIEWER, "Vi").get(address + "/export.zip").expect(200).bytes();
    try (TestServer laptop = TestServer.start(elsewhere)) {
      laptop.owner().post("/api/studies/import", zip).expect(201);
      assertThat(laptop.owner().get(address).json()).isEqualTo(study);
      laptop.owner().post("/api/studies/import", zip).expect(409);
      laptop.owner().post("/api/studies/import", new byte[9]).expect(400);
    }
    owner.delete(address).expect(204);
    owner.get(address).expect(404);
  }

  @Test
  void aStudyOfACustomTaskHasAVerdictAndFiguresUnlessItsScoresDiffer() {
    String plan =
        """
        {"task": {"type": "custom", "minutes": 3, "sensors": [{"name": "front", "kind": "distance"}],
          "actions": [{"name": "ahead", "left": 1, "right": 1}, {"name": "turn", "left": 1, "right": -1}],
          "reward": ["10*metres - 5*contact", "-metres"] SCORE},
         "arms": [{"learner": "q-learning"}], "repeats": 8, "record": "summary"}""";
    JsonNode study = finished(plan.replace("SCORE", ", \"score\": \"metres\""));
    assertThat(study.at("/verdict/winner").asText())
        .isEqualTo("q-learning reward=10*metres - 5*contact");
    assertThat(study.at("/arms/1/difference/real").asBoolean()).isTrue();
    assertThat(owner.get("/studies/" + study.path("id").asText()).expect(200).text())
        .contains("Random play", "q-learning reward=-metres was spinning");
    assertThat(finished(plan.replace("SCORE", "")).at("/verdict/text").asText())
        .startsWith("No arm is best");
  }

  @Test
  void aRunThatOutgrowsItsMemoryFailsAlone(@TempDir Path data) throws IOException {
    try (LabProcess lab = new LabProcess(data, Map.of("ROVERLAB_WORKER_OPTIONS", "-Xmx48m"))) {
      String plan =
          """
          {"task": {"type": "reach-wall", "extraSensors": 16, "episodes": 5000}, "repeats": 1,
           "record": "summary", "arms": [{"learner": ["weighted-average", "scripted"]}]}""";
      String address = lab.owner().post("/api/studies", plan).expect(201).header("Location");
      JsonNode study = lab.owner().await(address, now -> !now.path("endedAt").isNull());
      assertThat(study.path("endReason").asText())
          .contains("Some of its runs failed", "more memory");
      assertThat(study.path("arms").findValuesAsText("finished")).containsExactly("0", "1");
    }
  }

  @Test
  void aBadPlanNamesItsFieldAndStartsNothing() {
    assertThat(owner.post("/api/studies", walls(1, "'repeets': 2")).expect(400).detail())
        .contains("repeets", "repeats");
    assertThat(owner.get("/api/studies").json().path("studies")).isEmpty();
  }

  @Test
  void everyFigureOfAStudyAComparisonAndARunDownloads() {
    JsonNode study = finished(walls(2, "'repeats': 1"));
    assertThat(study.at("/arms/0/total/low").isNull()).isTrue();
    List<String> runs =
        List.of(study.at("/arms/0/runs/0/id").asText(), study.at("/arms/1/runs/0/id").asText());
    String run = "/api/runs/" + runs.getFirst();
    Map.of(
            "/api/studies/" + study.path("id").asText(),
            List.of("curve", "totals", "reward"),
            "/api/compare/" + String.join(",", runs),
            List.of("curve", "totals", "reward"),
            run,
            owner.get(run + "/charts").json().path("figures").findValuesAsText("id"))
        .forEach(
            (base, figures) ->
                assertThat(figures)
                    .isNotEmpty()
                    .allSatisfy(
                        id -> {
                          assertThat(owner.get(base + "/figures/" + id + ".svg").expect(200).text())
                              .startsWith("<svg");
                          assertThat(
                                  owner
                                      .get(base + "/figures/" + id + ".csv")
                                      .expect(200)
                                      .text()
                                      .lines())
                              .hasSizeGreaterThan(2);
                        }));
    assertThat(owner.get(run + "/figures/nothing.svg").expect(404).detail()).contains("score");
    assertThat(
            owner
                .get("/api/compare/" + String.join(",", runs))
                .json()
                .at("/arms/1/difference/total/mean"))
        .isEqualTo(study.at("/arms/1/difference/total/mean"));
  }

  @Test
  void aKilledStudyIsInterruptedAndKeepsWhatItHad(@TempDir Path data) throws IOException {
    String address;
    try (LabProcess lab = new LabProcess(data, Map.of())) {
      address =
          lab.owner()
              .post("/api/studies", walls(600, "'repeats': 50000, 'record': 'summary'"))
              .expect(201)
              .header("Location");
      lab.owner().await(address + "?brief", study -> study.path("done").asInt() >= 4);
      // Asking for the runs is what acknowledges them.
      lab.owner().get(address).expect(200);
    }
    try (TestServer again = TestServer.start(data)) {
      // The killed server's worker holds the study for a moment longer.
      again
          .owner()
          .await(address + "?brief", now -> !now.path("status").asText().equals("running"));
      JsonNode study = again.owner().get(address).expect(200).json();
      assertThat(study.path("status").asText()).isEqualTo("interrupted");
      assertThat(study.at("/arms/1/runs").size()).isGreaterThanOrEqualTo(2);
      JsonNode rerun = again.owner().post(address + "/rerun?arm=1&repeat=2").expect(201).json();
      assertThat(rerun.path("seed")).isEqualTo(study.at("/arms/1/runs/1/seed"));
      assertThat(
              again
                  .owner()
                  .post(address + "/resume?brief")
                  .expect(200)
                  .json()
                  .path("status")
                  .asText())
          .isEqualTo("running");
      again.owner().post(address + "/resume").expect(409);
    }
  }
}
