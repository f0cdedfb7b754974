package roverlab.web.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.library.TaskLibrary;
import roverlab.people.Role;
import roverlab.store.DataFolder;
import roverlab.web.Client;
import roverlab.web.TestServer;

class SavedTasksTest {
  private TestServer server;
  private Client aki;

  @BeforeEach
  void start(@TempDir Path data) {
    server = TestServer.start(data);
    aki = server.as(Role.OPERATOR, "Aki");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private static Client.Reply post(Client client, String path, String json) {
    return client.post(path, json.replace('\'', '"'));
  }

  private static String task(String name, String reward) {
    return "{'type': 'park', 'minutes': 0.1, 'name': '%s', 'reward': '%s'}".formatted(name, reward);
  }

  @Test
  void aSavedNameStandsWhereverATaskGoes() {
    post(aki, "/api/tasks", task("My wall", "metres")).expect(201);
    post(aki, "/api/tasks", task("Other", "-contact")).expect(201);

    JsonNode run =
        post(
                aki,
                "/api/runs",
                "{'task': {'type': 'my-wall', 'step_seconds': 0.5}, 'learner': 'random'}")
            .expect(201)
            .json();
    assertThat(run.at("/task/reward").asText()).isEqualTo("metres");
    assertThat(run.at("/task/stepSeconds").asDouble()).isEqualTo(0.5);

    String plan =
        """
        {'task': {'type': ['My wall', 'Other', 'park'], 'minutes': 0.1}, 'repeats': 1,
         'arms': [{'learner': 'random'}, {'learner': 'sarsa', 'task': 'Other'}]}""";
    assertThat(post(aki, "/api/studies/estimate", plan).expect(200).json().path("arms").asInt())
        .isEqualTo(4);
    post(aki, "/api/studies", plan).expect(201);

    aki.delete("/api/tasks/My%20wall").expect(204);
    aki.post("/api/runs/" + run.path("id").asText() + "/rerun").expect(201);
    post(aki, "/api/runs", "{'task': 'My wall', 'learner': 'random'}").expect(400);
  }

  @Test
  void onlyItsAuthorOrTheOwnerChangesATaskAndNeverByAccident() {
    String address = post(aki, "/api/tasks", task("../壁 100%", "1")).expect(201).header("Location");
    Client ren = server.as(Role.OPERATOR, "Ren");
    post(aki, "/api/tasks", task("../壁 100%", "2")).expect(409);
    post(ren, "/api/tasks?replace", task("../壁 100%", "3")).expect(403);
    ren.delete(address).expect(403);
    post(server.owner(), "/api/tasks?replace", task("../壁 100%", "4")).expect(201);

    assertThat(server.as(Role.VIEWER, "").get(address).json().path("reward").asText())
        .isEqualTo("4");
    assertThat(new TaskLibrary(new DataFolder(server.data())).list().tasks())
        .singleElement()
        .satisfies(task -> assertThat(task.owner().name()).isEqualTo("Aki"));
    assertThat(aki.get("/api/runs").json().path("problems")).isEmpty();
  }

  @Test
  void limitsAndBadTasksAreRefusedWithTheCause() {
    assertThat(post(aki, "/api/tasks", task("Wall avoidance", "1")).expect(400).detail())
        .contains("comes with the lab");
    assertThat(post(aki, "/api/tasks", task("x", "frnt")).expect(400).detail()).contains("front");
    post(aki, "/api/tasks", "{'type': 'reach-wall'}").expect(400);
    for (int i = 0; i < TaskLibrary.MAX_TASKS_PER_OPERATOR; i++) {
      post(aki, "/api/tasks", task("t" + i, "1")).expect(201);
    }
    assertThat(post(aki, "/api/tasks", task("more", "1")).expect(409).detail())
        .contains("Delete one");
    post(aki, "/api/tasks?replace", task("t0", "2")).expect(201);
    post(
            aki,
            "/api/studies/estimate",
            "{'task': [" + "'t0',".repeat(1900) + "'t1'], 'arms': [{'learner': 'random'}]}")
        .expect(413);
  }

  @Test
  void aFormThatWouldSwellIsRefusedButTheLargestTaskIsDrawn() {
    String many = "[" + "{},".repeat(2000) + "{}]";
    for (Map<String, String> fields :
        List.of(
            Map.of("task.type", "custom", "task:shown", "custom", "task.sensors:json", many),
            IntStream.range(0, 20_001).boxed().collect(Collectors.toMap(n -> "f" + n, _ -> "")))) {
      assertThat(aki.postForm("/tasks", fields).expect(413).text()).contains("A form can hold");
    }
    String learners =
        "{\"task\": \"park\", \"arms\": [{\"learner\": [%s\"sarsa\"]}]}"
            .formatted("\"random\",".repeat(500));
    assertThat(
            aki.postForm("/studies/form", Map.of("plan", learners, ":switch", "form"))
                .expect(200)
                .text())
        .contains("name=\"plan\"")
        .hasSizeLessThan(100_000);

    String line =
        IntStream.range(0, 1000)
            .mapToObj(n -> "{'x': %s, 'y': 1}".formatted(0.5 + n / 1000.0))
            .collect(Collectors.joining(","));
    post(aki, "/api/tasks", "{'type': 'park', 'name': 'Long', 'arena': {'line': [" + line + "]}}")
        .expect(201);
    assertThat(aki.get("/tasks/edit?task=Long").expect(200).text()).contains("1.499", "</html>");
  }

  @Test
  void aDamagedFileIsNamedAndTheRestStillWork() throws IOException {
    post(aki, "/api/tasks", task("Good", "1")).expect(201);
    Files.writeString(server.data().resolve("tasks/cut.json"), "{");
    JsonNode listed = aki.get("/api/tasks").expect(200).json();
    assertThat(listed.path("tasks")).hasSize(1);
    assertThat(listed.at("/problems/0").asText()).contains("cut.json");
    post(aki, "/api/runs", "{'task': 'Good', 'learner': 'random'}").expect(201);
  }
}
