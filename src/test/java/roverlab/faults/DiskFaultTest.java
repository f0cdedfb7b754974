package roverlab.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.access.Access;
import roverlab.lab.Labs;
import roverlab.run.FakeRobot;
import roverlab.store.DataFolder;
import roverlab.store.Status;
import roverlab.web.Await;
import roverlab.web.Client;
import roverlab.web.TestServer;

class DiskFaultTest {
  private static final String QUICK =
      "{\"task\": \"wall-avoidance\", \"learner\": \"sga\", \"speed\": \"max\"}";
  private static final String ON_ROBOT =
      "{\"task\": {\"type\": \"wall-avoidance\", \"minutes\": 600}, \"learner\": \"sga\", \"on\": \"robot\"}";

  @TempDir Path scratch;

  private record Aftermath(String finished, String failed, String reason, String refusal) {}

  /** Breaks the disk under a robot run, and checks all that must hold whatever the fault. */
  private static Aftermath breakUnderARun(TestServer server, Runnable fault) {
    FakeRobot robot = FakeRobot.in(server.lab());
    Client owner = server.owner();
    String finished = owner.post("/api/runs", QUICK).expect(201).json().get("id").asText();
    Labs.awaitEnd(server.lab(), finished);
    String id = owner.post("/api/runs", ON_ROBOT).expect(201).json().get("id").asText();
    robot.moves.release(50);
    Path steps = server.lab().store().folder(id).path().resolve("steps.jsonl");
    Await.until(
        () -> Labs.steps(Labs.open(server.data()), id).size() == 50,
        () -> steps + " never held the steps");

    fault.run();
    Await.until(
        () -> {
          robot.moves.release();
          return !robot.held.get();
        },
        () -> "The robot was never stopped");

    JsonNode run =
        owner.await("/api/runs/" + id, each -> each.get("status").asText().equals("failed"));
    JsonNode history = owner.get("/api/runs/" + id + "/history.json").expect(200).json();
    assertThat(history.get("steps").size())
        .isGreaterThanOrEqualTo(50)
        .isEqualTo(run.at("/summary/steps").asInt());
    assertThat(owner.get("/api/runs/" + finished + "/history.csv").expect(200).text().lines())
        .hasSize(3601);
    assertThat(owner.get("/runs").expect(200).text()).contains(id, finished);
    owner.get("/runs/" + id).expect(200);
    String refusal = owner.post("/api/runs", QUICK).expect(507).detail();
    assertThat(owner.post("/api/runs", ON_ROBOT).expect(507).detail()).isNotBlank();
    assertThat(robot.held).isFalse();
    assertThat(owner.get("/api/runs").json().get("runs"))
        .as("nothing added, nothing deleted")
        .hasSize(2);
    return new Aftermath(finished, id, run.get("endReason").asText(), refusal);
  }

  @Test
  void theOwnerCanGetALinkOnAFullDiskAgainAndAgain() throws IOException {
    try (SmallDisk disk = SmallDisk.inMemory(scratch)) {
      DataFolder folder = new DataFolder(disk.data());
      new Access(folder, Access.steadyClock()).newOwnerLink();
      for (int i = 0; i < 3; i++) {
        disk.fill();
        Access command = new Access(folder, Access.steadyClock());
        Access.Credential link = Access.Credential.token(command.newOwnerLink());
        command.requireSaved();
        assertThat(new Access(folder, Access.steadyClock()).find(link)).isNotNull();
      }

      Files.delete(disk.data().resolve("access/reserve"));
      disk.fill();
      Access command = new Access(folder, Access.steadyClock());
      command.newOwnerLink();
      assertThatThrownBy(command::requireSaved)
          .hasMessageStartingWith("The disk is full, so a new link");
    }
  }

  @Test
  void aFullDiskEndsTheRunAndRefusesNewOnesUntilThereIsRoom() throws IOException {
    try (SmallDisk disk = SmallDisk.inMemory(scratch);
        TestServer server = TestServer.start(disk.data())) {
      Client owner = server.owner();
      Aftermath after = breakUnderARun(server, disk::fill);
      assertThat(after.reason()).containsAnyOf("The disk is full", "No space left");
      assertThat(after.refusal()).startsWith("The disk is full: 0 MB are free");

      owner.delete("/api/runs/" + after.finished()).expect(204);
      disk.free();
      owner.post("/api/runs", QUICK).expect(201);
      assertThat(Labs.open(disk.data()).store().get(after.failed()).status())
          .as("stored once there was room")
          .isEqualTo(Status.FAILED);
    }
  }

  @Test
  void aDiskThatTurnsReadOnlyEndsTheRunAndStillServesWhatItHolds() throws IOException {
    try (SmallDisk disk = SmallDisk.ext4(scratch);
        TestServer server = TestServer.start(disk.data())) {
      Aftermath after = breakUnderARun(server, disk::fail);

      assertThat(after.reason()).containsIgnoringCase("read-only");
      assertThat(after.refusal()).containsIgnoringCase("read-only");
      assertThat(Labs.steps(Labs.open(disk.data()), after.failed()).size())
          .isGreaterThanOrEqualTo(50);
    }
  }
}
