package roverlab.control;

import static org.assertj.core.api.Assertions.assertThat;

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
import roverlab.cli.ServeOnFilePins;
import roverlab.web.Await;
import roverlab.web.Client;

/** A real server and its real robot process, each killed and frozen while the robot drives. */
class RobotProcessTest {
  /** Long enough for a busy test machine. {@link HeartbeatTest} has the deadlines. */
  private static final String LIMITS = "{\"leaseSeconds\": 4, \"freezeSeconds\": 2}";

  private Path data;
  private FilePi pi;
  private LabProcess lab;
  private Client owner;
  private List<ProcessHandle> children = List.of();

  @BeforeEach
  void serve(@TempDir Path folder) throws IOException {
    data = folder.resolve("data");
    pi = FilePi.beside(data);
    start();
    assertThat(robots()).as("a lab with no robot starts no process for one").isEmpty();
    owner.send("PUT", "/api/robot/wiring", FilePi.WIRING.formatted(LIMITS)).expect(200);
  }

  private void start() throws IOException {
    lab = new LabProcess(LabProcess.java(ServeOnFilePins.class), data, Map.of());
    owner = lab.owner();
  }

  @AfterEach
  void endAll() {
    lab.close();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private List<ProcessHandle> robots() {
    return FilePi.robotsOf(lab.process());
  }

  private String drive() {
    owner.post("/api/robot/arm").expect(200);
    owner.post("/api/queue/resume").expect(200);
    String run = "{\"task\": \"wall-avoidance\", \"learner\": \"scripted\", \"on\": \"robot\"}";
    String path = "/api/runs/" + owner.post("/api/runs", run).expect(201).json().get("id").asText();
    owner.await(path + "/steps", steps -> steps.toString().contains("\"n\":1"));
    Await.until(() -> pi.level(27).high(), () -> "The motors never started");
    children = lab.process().children().toList();
    return path;
  }

  private static void signal(String name, ProcessHandle process) throws Exception {
    assertThat(
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor())
        .isZero();
  }

  private void awaitMotorsOff() {
    Await.until(pi::motorsOff, () -> "A motor line stays high");
  }

  private static void awaitEnd(ProcessHandle process) {
    // An orphan that has ended may linger unreaped, but then has no command.
    Await.until(() -> process.info().command().isEmpty(), () -> process + " is left behind");
  }

  @Test
  void theServerCutsTheMotorsAndStartsItAgainDisarmed() throws Exception {
    for (String signal : List.of("KILL", "STOP", "TERM")) {
      String run = drive();
      ProcessHandle robot = robots().getFirst();
      signal(signal, robot);

      awaitMotorsOff();
      awaitEnd(robot);
      String cause = signal.equals("STOP") ? "process froze" : "process ended";
      JsonNode ended = owner.await(run, each -> each.hasNonNull("endReason"));
      assertThat(ended.get("status").asText()).isEqualTo("interrupted");
      assertThat(ended.get("endReason").asText()).contains(cause);
      assertThat(ended.at("/summary/steps").asInt()).isPositive();
      JsonNode status = owner.await("/api/robot", each -> each.get("kind").asText().equals("real"));
      assertThat(status.get("latched").asBoolean()).isTrue();
      assertThat(status.get("latchReason").asText()).contains(cause);
      assertThat(owner.get("/api/audit").text()).contains(cause);
      assertThat(robots()).hasSize(1);
      assertThat(pi.motorsOff()).isTrue();
    }

    owner.delete("/api/robot/wiring").expect(204);
    assertThat(robots()).isEmpty();
  }

  @Test
  void itStopsWhileTheServerIsFrozenAndEndsWhenThatIsKilled() throws Exception {
    String run = drive();

    signal("STOP", lab.process().toHandle());
    awaitMotorsOff();
    signal("CONT", lab.process().toHandle());
    Await.until(() -> pi.level(27).high(), () -> "A short pause ended the run");
    owner.await(run + "/steps", steps -> steps.toString().contains("watchdog"));

    lab.kill();
    awaitMotorsOff();
    children.forEach(RobotProcessTest::awaitEnd);
    start();
    assertThat(owner.get(run).json().get("status").asText()).isEqualTo("interrupted");

    drive();
    lab.process().destroy();
    lab.process().waitFor();
    assertThat(pi.motorsOff()).isTrue();
    children.forEach(RobotProcessTest::awaitEnd);
  }
}
