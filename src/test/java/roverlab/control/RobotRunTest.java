package roverlab.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.Motion;
import roverlab.core.Wheels;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.robot.Clock;
import roverlab.robot.FakeClock;
import roverlab.robot.MockPi;
import roverlab.run.Replay;
import roverlab.run.RunRequest;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.sim.SimulatedRover;
import roverlab.store.DataFolder;
import roverlab.store.History;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.task.WallAvoidance;
import roverlab.web.Await;

/** Whole runs, on a fake clock that only the run's own thread moves. */
class RobotRunTest {
  private final FakeClock clock = new FakeClock();
  private final MockPi pi = new MockPi(clock);
  private Lab lab;
  private Path wiringFile;

  @BeforeEach
  void openLab(@TempDir Path data) {
    lab = Lab.open(new DataFolder(data));
    wiringFile = data.resolve("robot.json");
  }

  @AfterEach
  void closeLab() {
    lab.close();
  }

  private void useMockPins() throws IOException {
    lab.robot().connection().open(pi, Files.writeString(wiringFile, MockPi.WIRING));
    lab.robot().arm(Person.OWNER);
  }

  private void useSimulator() {
    lab.robot().connection().simulate(clock);
    lab.robot().arm(Person.OWNER);
  }

  private String start(String task, String learner) {
    String json =
        "{\"on\": \"robot\", \"seed\": 7, \"task\": %s, \"learner\": \"%s\"}"
            .formatted(task, learner);
    return lab.start(Settings.read(RunRequest.class, json), Person.OWNER).id();
  }

  private RunRecord ended(String id) {
    Await.until(() -> lab.store().get(id).status().hasEnded(), () -> "The run goes on");
    return lab.store().get(id);
  }

  private List<JsonNode> steps(String id) throws IOException {
    java.io.ByteArrayOutputStream history = new java.io.ByteArrayOutputStream();
    History.writeJson(lab.store(), lab.store().get(id), history);
    return Json.MAPPER.readTree(history.toByteArray()).get("steps").valueStream().toList();
  }

  private static String minutes(double minutes) {
    return "{\"type\": \"wall-avoidance\", \"minutes\": " + minutes + "}";
  }

  @ParameterizedTest
  @ValueSource(strings = {"q-learning", "sga", "smdp-sga", "auto"})
  void aRunOnMockPinsWithJitteredTimingReplaysBitForBit(String learner) throws IOException {
    useMockPins();
    Random random = new Random(3);
    clock.jitter(() -> random.nextInt(4_000_000));
    for (int event = 0; event < 150; event++) {
      int pin = List.of(19, 16, 4, 5).get(random.nextInt(4));
      double at = random.nextDouble() * 120;
      clock.after(at, () -> pi.press(pin));
      clock.after(at + 0.01 + random.nextDouble() * 0.5, () -> pi.release(pin));
    }

    RunRecord run = ended(start(minutes(2), learner));

    assertThat(run.status()).isEqualTo(Status.FINISHED);
    assertThat(run.setup().body()).isEqualTo("Mock");
    assertThat(pi.motorsOff()).isTrue();
    List<JsonNode> steps = steps(run.id());
    assertThat(steps.stream().map(step -> step.get("seconds")).distinct()).hasSizeGreaterThan(50);
    assertThat(steps)
        .anyMatch(step -> step.path("late").asDouble() > 0)
        .anyMatch(step -> step.path("contact").asBoolean());
    Replay.Verdict verdict = Replay.verify(lab.store(), run.id());
    assertThat(verdict.agrees()).as(verdict.text().toString()).isTrue();
    assertThat(verdict.steps()).isEqualTo(steps.size());
  }

  @Test
  void anEmergencyStopEndsTheRunAsStoppedAndItStillReplays() throws IOException {
    useMockPins();
    clock.after(20.2, () -> lab.robot().stop(new Person("a", "Aki", Role.OPERATOR)));

    RunRecord run = ended(start(minutes(5), "smdp-sga"));

    assertThat(run.status()).isEqualTo(Status.STOPPED);
    assertThat(run.endMessage()).asString().contains("Aki");
    assertThat(pi.edges().getLast().at()).isLessThan(Clock.nanos(20.22));
    assertThat(Replay.verify(lab.store(), run.id()).agrees()).isTrue();
    assertThatThrownBy(() -> start(minutes(1), "sga")).hasMessageContaining("latched");
  }

  @Test
  void aFlatBatteryFailsTheRunWithThatReason() throws IOException {
    useMockPins();
    clock.after(10, () -> pi.volts[0] = 1.2);

    RunRecord run = ended(start(minutes(5), "sga"));

    assertThat(run.status()).isEqualTo(Status.FAILED);
    assertThat(run.endMessage()).asString().contains("battery is low");
    assertThatThrownBy(() -> start(minutes(1), "sga")).hasMessageContaining("battery is low");
  }

  @Test
  void aTaskWhoseSensorsAreMissingIsRefusedAndNothingIsStored() throws IOException {
    useMockPins();

    assertThatThrownBy(() -> start("\"reach-wall\"", "importance"))
        .hasMessageContainingAll("at front", "at side");
    assertThat(lab.views().page("", null, 10).runs()).isEmpty();
  }

  @Test
  void theSimulatedRobotAvoidsWallsAboutAsWellAsTheSimulator() throws IOException {
    useSimulator();

    RunRecord run = ended(start(minutes(10), "scripted"));

    assertThat(run.setup().body()).isEqualTo("simulated robot");
    List<JsonNode> steps = steps(run.id());
    assertThat(steps).noneMatch(step -> step.hasNonNull("pose"));
    assertThat(steps.stream().mapToDouble(step -> step.path("score").asDouble()).sum() / 10)
        .isBetween(-30.0, -3.0);
  }

  @Test
  void theSimulatedRobotReachesTheWallAndBacksOffByItself() {
    useSimulator();

    RunRecord run = ended(start("{\"type\": \"reach-wall\", \"episodes\": 3}", "scripted"));

    assertThat(run.status()).as("%s", run.endMessage()).isEqualTo(Status.FINISHED);
    assertThat(run.summary().steps()).isBetween(27L, 36L);
  }

  @Test
  void theEightMoveFormWaitsToBePlacedBeforeEachEpisode() {
    useSimulator();
    String id =
        start("{\"type\": \"reach-wall\", \"episodes\": 2, \"form\": \"eight-moves\"}", "scripted");

    for (int episode = 0; episode < 2; episode++) {
      Await.until(() -> lab.robot().status().awaitingPlacement(), () -> "It never asked");
      assertThat(lab.robot().status().leftMotor()).isZero();
      lab.robot().placed(Person.OWNER);
    }

    assertThat(ended(id).status()).isEqualTo(Status.FINISHED);
    assertThatThrownBy(() -> lab.robot().placed(Person.OWNER)).hasMessageContaining("No run");
  }

  @Test
  void movesClearFromWhereverItWasLeft() {
    WallAvoidance task = Settings.defaults(WallAvoidance.class);
    for (int seed = 0; seed < 200; seed++) {
      SimulatedRover rover =
          new SimulatedRover(task.arena().build(), task.chassis(), task.missRate(), seed, 1000);
      rover.drive(seed % 2 == 0 ? Wheels.FORWARD : Wheels.BACK, 12, false, new Motion());

      new Clearing(rover).moveClear();

      Motion onward = new Motion();
      rover.drive(Wheels.FORWARD, 0.25, false, onward);
      assertThat(onward.contact).as("seed %d", seed).isFalse();
    }
  }
}
