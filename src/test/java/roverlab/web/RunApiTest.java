package roverlab.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.settings.Json;

class RunApiTest {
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

  private List<String> listed(String query) {
    return owner
        .get("/api/runs" + query)
        .expect(200)
        .json()
        .get("runs")
        .valueStream()
        .map(run -> "/api/runs/" + run.get("id").asText())
        .toList();
  }

  @Test
  void everyViewOfARunGivesTheSameSteps() {
    String run = SampleRuns.finished(owner, 2);
    JsonNode steps = owner.get(run + "/history.json").json().get("steps");
    assertThat(steps).hasSize(240);
    assertThat(owner.get(run + "/history.csv").text().lines()).hasSize(241);
    assertThat(owner.get(run + "/steps?after=100&limit=2").json().get("steps"))
        .containsExactly(steps.get(100), steps.get(101));
    assertThat(owner.get(run + "/moments/17").json().get("step")).isEqualTo(steps.get(16));
    assertThat(owner.get(run + "/charts").json().at("/totals/steps").asInt()).isEqualTo(240);
    assertThat(owner.get(run + "/policy").json().get("tables")).isNotEmpty();

    String again = owner.post(run + "/rerun").expect(201).header("Location");
    owner.await(again, record -> record.get("status").asText().equals("finished"));
    assertThat(owner.get(again + "/history.json").json().get("steps")).isEqualTo(steps);
  }

  @Test
  void badSettingsAreNamedAndStartNothing() {
    Client.Reply refused =
        owner
            .post(
                "/api/runs",
                "{\"task\": \"wall-avoidance\", \"learner\": {\"type\": \"q-learning\", \"epsilon\": 7}}")
            .expect(400);
    assertThat(refused.header("Content-Type")).isEqualTo("application/problem+json");
    assertThat(refused.detail()).contains("learner.epsilon", "from 0 to 1");
    assertThat(refused.json().get("field").asText()).isEqualTo("learner.epsilon");
    assertThat(owner.post("/api/runs", "{\n\"task\": ").expect(400).detail()).contains("line 2");
    assertThat(owner.get("/api/runs?limit=many").expect(400).detail())
        .contains("limit", "1 to 500");
    owner
        .post(
            "/api/runs",
            "{\"task\": \"wall-avoidance\", \"learner\": \"random\", \"on\": \"robot\"}")
        .expect(409);
    owner.get("/api/runs/..%2Faccess").expect(404);
    assertThat(listed("")).isEmpty();
  }

  @Test
  void aRunIsStoppedThenDeleted() {
    String run = SampleRuns.start(owner, 30, "1");
    owner.delete(run).expect(409);
    assertThat(owner.post(run + "/stop").expect(200).json().get("status").asText())
        .isEqualTo("stopped");
    owner.post(run + "/stop").expect(200);
    owner.delete(run).expect(204);
    owner.get(run).expect(404);
  }

  @Test
  void runsArePagedNewestFirstAndFoundByNameOrNote() {
    List<String> runs =
        List.of(
            SampleRuns.finished(owner, 1),
            SampleRuns.finished(owner, 1),
            SampleRuns.finished(owner, 1));
    assertThat(listed("?limit=2")).containsExactly(runs.get(2), runs.get(1));
    assertThat(
            listed("?limit=2&after=" + owner.get("/api/runs?limit=2").json().get("next").asText()))
        .containsExactly(runs.get(0));

    owner.send("PATCH", runs.get(1), "{\"name\": \"Carpet\"}").expect(200);
    owner.send("PATCH", runs.get(1), "{\"Note\": \"電池 low\"}").expect(200);
    assertThat(listed("?q=" + Client.encode("carpet 電池"))).containsExactly(runs.get(1));
  }

  @Test
  void aNameStaysTextInHeadersAndFileNames() {
    String run = SampleRuns.finished(owner, 1);
    String name = "=1+1 \"<b>\"\r\nX-Added: yes; ../../実験😀";
    assertThat(
            owner.send("PATCH", run, Json.write(Map.of("name", name))).json().get("name").asText())
        .isEqualTo(name);

    Client.Reply download = owner.get(run + "/history.csv").expect(200);
    String disposition = download.header("Content-Disposition");
    assertThat(download.header("X-Added")).isNull();
    assertThat(disposition)
        .matches("attachment; filename=\"[\\w. -]+\\.csv\"; filename\\*=UTF-8''[\\w.%-]+");
    assertThat(URLDecoder.decode(disposition.replaceFirst(".*''", ""), UTF_8))
        .endsWith("実験😀.csv")
        .doesNotContain("/", "\n");
  }

  @Test
  void aRunIsTheSameInItsFileItsHistoryAndEachReply() {
    String run = SampleRuns.start(owner, 30, "1");
    Client japanese = owner.with("Accept-Language", "ja");
    japanese.send("PATCH", run, "{\"name\": \"half an emoji: \\ud83d\"}").expect(200);
    JsonNode stopped = japanese.post(run + "/stop").json();

    assertThat(
            List.of(
                owner.get(run).json(),
                owner.get("/api/runs").json().at("/runs/0"),
                japanese.get(run + "/history.json").json().get("run"),
                Json.parse(server.data().resolve(run.replace("/api/", "")).resolve("run.json"))))
        .containsOnly(stopped);
  }

  @Test
  void whatCannotBeAnsweredIsRefusedRatherThanGuessed() {
    String run = SampleRuns.start(owner, 30, "1");
    assertThat(owner.get(run + "/policy").expect(409).detail()).contains("until it ends");
    assertThat(owner.get("/api/runs?after=2").expect(400).detail()).startsWith("after:");
  }
}
