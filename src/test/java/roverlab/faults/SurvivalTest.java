package roverlab.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.learn.LearnerSettings;
import roverlab.run.RunRequest;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.study.plan.Plan;
import roverlab.task.TaskSettings;
import roverlab.web.Await;
import roverlab.web.Client;

/** Whatever is legally asked of a lab with a small Pi's memory, the robot's run goes on. */
class SurvivalTest {
  private static final long SEED = Long.getLong("survival.seed", 1);
  private static final int ROUNDS = Integer.getInteger("survival.rounds", 2);

  private LabProcess lab;
  private Client owner;
  private String robotRun;

  @BeforeEach
  void startTheRobot(@TempDir Path data) throws IOException {
    lab = LabProcess.asOnASmallPi(data, "--robot", "simulated");
    owner = lab.owner();
    owner.post("/api/robot/arm").expect(200);
    String run =
        "{'task': {'type': 'wall-avoidance', 'minutes': 60}, 'learner': 'scripted', 'on': 'robot'}";
    robotRun = owner.post("/api/runs", HeavyRequests.json(run)).expect(201).header("Location");
  }

  @AfterEach
  void theRobotsRunHasSurvivedAndNoProcessOutlivesTheServer() {
    List<ProcessHandle> children = lab.process().descendants().toList();
    try (LabProcess _ = lab) {
      JsonNode run = owner.post(robotRun + "/stop").expect(200).json();
      assertThat(run.path("endReason").asText()).isEqualTo("Stopped by Owner.");
      assertThat(owner.get(robotRun + "/history.json").json().get("steps"))
          .isNotEmpty()
          .hasSize(run.at("/summary/steps").asInt());
    }
    Await.until(
        () -> children.stream().noneMatch(child -> child.info().command().isPresent()),
        () -> "Left behind: " + children);
  }

  @Test
  void theHeaviestRequestsFailAloneIfAtAll() throws Exception {
    String modest = HeavyRequests.json("{'task': 'wall-avoidance', 'learner': 'sga'}");
    String bystander = lab.student("Ben").post("/api/runs", modest).expect(201).header("Location");

    List<String> runs =
        HeavyRequests.send(lab.student("Aki"), lab.viewer(), Duration.ofSeconds(10));

    assertThat(runs).hasSizeGreaterThanOrEqualTo(4);
    runs.forEach(this::assertEndsInOrder);
    assertThat(owner.get(bystander).json().path("status").asText()).isEqualTo("running");
  }

  @Test
  void settingsAtTheEdgesOfEveryRangeAreAnsweredOrRefused() {
    EdgeSettings edges = new EdgeSettings(SEED);
    Client viewer = lab.viewer();
    List<Client> senders = List.of(owner, lab.student("Aki"));
    Set<Class<?>> ran = new HashSet<>();
    int turn = 0;
    for (int round = 0; round < ROUNDS; round++) {
      for (var task : Settings.offered(TaskSettings.class)) {
        for (var learner : Settings.offered(LearnerSettings.class)) {
          ObjectNode run = Json.MAPPER.createObjectNode().put("speed", "max").put("seed", turn);
          run.set("task", edges.member(task));
          run.set("learner", edges.member(learner));
          Client sender = senders.get(turn++ % senders.size());
          try {
            viewer.post("/api/runs", run.toString()).expect(403);
            if (tryRun(sender, viewer, edges.moved(RunRequest.class, run).put("on", "simulator"))) {
              ran.addAll(List.of(task, learner));
            }
            tryStudy(sender, viewer, edges.moved(Plan.class, planOf(run)).put("on", "simulator"));
          } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("With seed " + SEED + ": " + run, e);
          }
        }
      }
    }
    assertThat(ran)
        .containsAll(Settings.offered(TaskSettings.class))
        .containsAll(Settings.offered(LearnerSettings.class));
  }

  private boolean tryRun(Client sender, Client viewer, ObjectNode request) {
    String run =
        HeavyRequests.clear(sender.post("/api/runs", request.toString())).header("Location");
    if (run == null) {
      return false;
    }
    HeavyRequests.clear(viewer.get(run + "/charts"));
    assertEndsInOrder(run);
    for (String view : List.of("", "/charts", "/moments/999999", "/steps", "/policy")) {
      HeavyRequests.clear(viewer.get(run + view));
    }
    viewer.get(run.replace("/api", "")).expect(200);
    sender.delete(run).expect(204);
    return true;
  }

  private static ObjectNode planOf(ObjectNode run) {
    ObjectNode plan = Json.MAPPER.createObjectNode().put("repeats", 2);
    plan.set("task", run.get("task"));
    plan.putArray("arms").addObject().set("learner", run.get("learner"));
    return plan;
  }

  private void tryStudy(Client sender, Client viewer, ObjectNode plan) {
    String study =
        HeavyRequests.clear(sender.post("/api/studies", plan.toString())).header("Location");
    if (study != null) {
      JsonNode ended = sender.post(study + "/stop").expect(200).json();
      assertThat(ended.path("status").asText()).isIn("finished", "stopped", "failed");
      assertThat(ended.path("endReason").asText()).doesNotContain("program failed");
      HeavyRequests.clear(viewer.get(study.replace("/api", "")));
      sender.delete(study).expect(204);
    }
  }

  private void assertEndsInOrder(String run) {
    JsonNode ended = owner.post(run + "/stop").expect(200).json();
    assertThat(ended.path("status").asText()).isIn("finished", "stopped", "failed");
    assertThat(ended.path("endReason").asText()).doesNotContain("program failed");
  }
}
