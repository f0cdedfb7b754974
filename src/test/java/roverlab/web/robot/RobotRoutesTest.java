package roverlab.web.robot;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import roverlab.people.Role;
import roverlab.robot.MockPi;
import roverlab.robot.wiring.Kit;
import roverlab.web.Client;

class RobotRoutesTest extends ServedRobot {
  @Test
  void thirtySimultaneousStartsGiveOneRun() throws Exception {
    wireAndArm();
    CyclicBarrier together = new CyclicBarrier(30);
    List<Callable<Integer>> starts = new ArrayList<>();
    for (int student = 0; student < 30; student++) {
      Client client = server.as(Role.OPERATOR, "Student " + student);
      starts.add(
          () -> {
            together.await();
            return startRun(client).status();
          });
    }

    List<Integer> statuses;
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      statuses = threads.invokeAll(starts).stream().map(Future::resultNow).toList();
    }

    assertThat(statuses).containsOnly(201, 409).containsOnlyOnce(201);
    assertThat(server.owner().get("/api/runs").json().get("runs")).hasSize(1);
  }

  @Test
  void aViewerStopsTheRobotAndOnlyTheOwnerArmsIt() {
    wire(MockPi.WIRING);
    assertThat(startRun(server.owner()).expect(409).detail()).contains("latched");
    server.owner().post("/api/robot/arm").expect(200);
    Client aki = server.as(Role.OPERATOR, "Aki");
    String id = startRun(aki).expect(201).json().get("id").asText();
    awaitPin(23);

    JsonNode status = server.as(Role.VIEWER, "").post("/api/robot/stop").expect(200).json();

    assertThat(pi.motorsOff()).isTrue();
    assertThat(status.get("latched").asBoolean()).isTrue();
    aki.await("/api/runs/" + id, run -> run.get("status").asText().equals("stopped"));
    aki.post("/api/robot/arm").expect(403);
    aki.post("/api/robot/drive", "{\"drive\": \"forward\"}").expect(409);
    server
        .owner()
        .await(
            "/api/audit",
            log -> log.toString().contains("emergency stop") && log.toString().contains("Aki"));
  }

  @Test
  void stoppingARunCutsTheMotorsWithoutLatching() {
    wireAndArm();
    String id = startRun(server.owner()).expect(201).json().get("id").asText();
    awaitPin(23);

    server.owner().post("/api/runs/" + id + "/stop").expect(200);

    assertThat(pi.motorsOff()).isTrue();
    startRun(server.owner()).expect(201);
  }

  @Test
  void withNoRobotTheStopAnswersAndNothingElseDoes() {
    assertThat(server.owner().post("/api/robot/stop").expect(200).json().get("kind").asText())
        .isEqualTo("none");
    assertThat(server.owner().post("/api/robot/arm").expect(409).detail()).contains("no robot");
    startRun(server.owner()).expect(409);
  }

  @Test
  void wrongWiringOrARobotInUseChangesNothing() {
    wireAndArm();
    String twice = MockPi.WIRING.replace("\"pin\": 19", "\"pin\": 23");
    assertThat(server.owner().send("PUT", "/api/robot/wiring", twice).expect(400).detail())
        .contains("GPIO 23");
    startRun(server.owner()).expect(201);

    server.owner().send("PUT", "/api/robot/wiring", Kit.L298N.text()).expect(409);
    server.owner().post("/api/robot/simulate").expect(409);

    assertThat(wiringFile).hasContent(MockPi.WIRING);
  }

  @Test
  void aPinThatCannotBeHadLeavesNoRobotRatherThanAStandIn() {
    wireAndArm();
    pi.busyPins.add(12);

    server.owner().send("PUT", "/api/robot/wiring", Kit.L298N.text()).expect(409);

    assertThat(server.owner().get("/api/robot").json().get("problem").asText()).contains("GPIO 12");
    assertThat(startRun(server.owner()).expect(409).detail()).contains("GPIO 12");
    server.owner().get("/").expect(200);
  }

  @Test
  void shuttingDownStopsTheRobotFirst() {
    wireAndArm();
    startRun(server.owner()).expect(201);
    awaitPin(23);

    server.owner().post("/api/robot/shutdown").expect(200);

    assertThat(pi.motorsOff() && pi.poweredOff).isTrue();
  }

  @Test
  void relaysASnapshotOrAStreamAndNothingElse() throws IOException {
    Client viewer = server.as(Role.VIEWER, "");
    try (FakeCamera camera = new FakeCamera()) {
      for (String path : List.of("/snapshot", "/stream")) {
        wire(camera.wiring(path));
        assertThat(viewer.get("/api/robot/camera.jpg").expect(200).bytes()).isEqualTo(camera.jpeg);
      }
      server.stranger().get("/api/robot/camera.jpg").expect(401);
      wire(camera.wiring("/page"));
      assertThat(viewer.get("/api/robot/camera.jpg").expect(409).detail()).contains("not a JPEG");
      wire(camera.wiring("/absent"));
      assertThat(viewer.get("/api/robot/camera.jpg").expect(409).detail()).contains("404");
    }
  }
}
