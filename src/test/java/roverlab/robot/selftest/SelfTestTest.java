package roverlab.robot.selftest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.robot.FakeClock;
import roverlab.robot.MockPi;
import roverlab.robot.wiring.Kit;
import roverlab.robot.wiring.SensorWiring;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Settings;
import roverlab.sim.Chassis;
import roverlab.store.DataFolder;
import roverlab.study.plan.Design;
import roverlab.task.WallAvoidance;

class SelfTestTest {
  private final FakeClock clock = new FakeClock();
  private final MockPi pi = new MockPi(clock);
  private Lab lab;
  private Path file;

  @BeforeEach
  void connect(@TempDir Path data) throws IOException {
    lab = Lab.open(new DataFolder(data));
    file = Files.writeString(data.resolve("robot.json"), MockPi.WIRING);
    lab.robot().connection().open(pi, file);
    lab.robot().arm(Person.OWNER);
  }

  @AfterEach
  void closeLab() {
    lab.close();
  }

  private List<Finding> apply(String seen) {
    return lab.robot().repair(Settings.read(Observations.class, seen), Person.OWNER);
  }

  private List<Finding> apply(Observations.Reaction... reactions) {
    return lab.robot()
        .repair(new Observations(null, null, List.of(reactions), null, null, null), Person.OWNER);
  }

  private Observations.Reaction watchWhileFlipping(int asked, int pin, boolean restsHigh) {
    clock.after(1, () -> pi.set(pin, !restsHigh));
    clock.after(2, () -> pi.set(pin, restsHigh));
    Observations.Reaction reaction = lab.robot().connection().control().watch(asked);
    clock.advance(2);
    return reaction;
  }

  @Test
  void swappedAndReversedMotorsAreFixedSoThatTheRightPinsRise() {
    List<Finding> findings =
        apply("{\"leftMotor\": \"right-forward\", \"rightMotor\": \"left-backward\"}");

    assertThat(findings)
        .extracting(Finding::verdict)
        .containsExactly(Finding.Verdict.FIXED, Finding.Verdict.FIXED);
    assertThat(lab.robot().status().latched()).isTrue();
    lab.robot().arm(Person.OWNER);
    lab.robot().move(SelfTest.Move.LEFT_MOTOR, Person.OWNER);
    assertThat(pi.edges().stream().map(MockPi.Edge::pin).distinct())
        .containsExactlyInAnyOrder(17, 22, 13);
    assertThat(pi.motorsOff()).isTrue();
    assertThat(Wiring.read(file).motors().left().invert()).isTrue();
    assertThat(file.resolveSibling("robot.json.before")).hasContent(MockPi.WIRING);
  }

  @Test
  void aDeadMotorIsNamedAndTheFileIsLeftAlone() {
    List<Finding> findings =
        apply("{\"leftMotor\": \"left-forward\", \"rightMotor\": \"nothing\"}");

    assertThat(findings)
        .singleElement()
        .extracting(Finding::text)
        .asString()
        .contains("GPIO 27, 22, 13");
    assertThat(file).hasContent(MockPi.WIRING);
    assertThat(lab.robot().status().latched()).isFalse();
  }

  @Test
  void swappedSensorsAreFoundAndFixed() {
    apply(watchWhileFlipping(0, 16, true), watchWhileFlipping(1, 19, true));

    assertThat(Wiring.read(file).sensors().subList(0, 2))
        .extracting(sensor -> sensor.degrees())
        .containsExactly(-30.0, 30.0);
  }

  @Test
  void aDeadBumperIsNotMistakenForTheInfraredThatTheHandSetOff() {
    List<Finding> findings = apply(watchWhileFlipping(2, 19, true));

    assertThat(findings)
        .singleElement()
        .extracting(Finding::text)
        .asString()
        .contains("GPIO 4", "did not react");
    assertThat(file).hasContent(MockPi.WIRING);
  }

  @Test
  void aSwitchThatOpensOnContactIsInverted() {
    pi.press(4);

    apply(watchWhileFlipping(2, 4, false));

    assertThat(((SensorWiring.Switch) Wiring.read(file).sensors().get(2)).activeLow()).isFalse();
  }

  @Test
  void measurementsBecomeAPlanThatTheSimulatorRuns() {
    apply("{\"metres\": 0.31, \"degrees\": 90, \"sensorMetres\": 0.08}");

    JsonNode plan = SelfTest.preset(Wiring.read(file));

    Chassis chassis = ((WallAvoidance) Design.of(plan).arms().getFirst().task()).chassis();
    assertThat(chassis.speed()).isEqualTo(0.31);
    assertThat(chassis.radiansPerSecond()).isCloseTo(Math.PI / 2, within(1e-9));
    assertThat(chassis.sensorRange()).isEqualTo(0.08);
  }

  @Test
  void theCheckupNamesASilentSensorAndAMissingGuard() {
    pi.guardProblem = Text.plain("No guard");
    lab.robot().rewire(Kit.CAMJAM_EDUKIT_3.text().getBytes(StandardCharsets.UTF_8), Person.OWNER);

    List<Finding> findings = lab.robot().connection().control().check();

    assertThat(findings)
        .filteredOn(finding -> finding.verdict() == Finding.Verdict.FAULT)
        .extracting(finding -> finding.text().toString())
        .satisfiesExactly(
            echo -> assertThat(echo).contains("GPIO 18"),
            guard -> assertThat(guard).isEqualTo("No guard"));
    assertThat(findings)
        .anyMatch(
            finding ->
                finding.text().toString().contains("GPIO 7 (motors.right.in2) is pulled up"));
  }
}
