package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.core.Channel;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Wheels;
import roverlab.robot.wiring.Kit;
import roverlab.robot.wiring.SensorWiring;
import roverlab.robot.wiring.Wiring;

class SensorsTest extends OnMockPins {
  private static final String SONAR =
      """
      {"battery": null, "sensors": [{"type": "hc-sr04", "at": "front", "trigger": 20, "echo": 21,
                                     "obstacleMetres": 0.2, "contactMetres": 0.04}]}
      """;

  private double metres = 0.5;

  private RobotBody sonarBody() {
    pi.echo(20, 21, () -> metres);
    return body(SONAR);
  }

  @ParameterizedTest
  @CsvSource({
    "1.2, 1.2, 0, false",
    "0.15, 0.15, 1, false",
    "0.03, 0.03, 1, true",
    "3, 2, 0, false"
  })
  void anEchoGivesDistanceObstacleAndContact(
      double distance, double read, double seen, boolean felt) {
    RobotBody body = sonarBody();
    metres = distance;

    body.drive(Wheels.FORWARD, 0.5, false, motion);

    assertThat(body.sensor(Channel.FRONT).getAsDouble()).isCloseTo(read, within(0.003));
    assertThat(
            List.of(
                body.sensor(Channel.LEFT_BEAM).getAsDouble(),
                body.sensor(Channel.RIGHT_BEAM).getAsDouble()))
        .containsOnly(seen);
    assertThat(motion.contact).isEqualTo(felt);
  }

  @Test
  void anEchoTimedAcrossAnInterruptionKeepsItsDistance() {
    pi.echo(20, 21, () -> metres);
    Wiring wiring = MockPi.wiring(SONAR);
    try (Board board = pi.board(wiring)) {
      Sonar sonar = new Sonar((SensorWiring.HcSr04) wiring.sensors().getFirst(), board, clock);
      sonar.ping();
      clock.after(0.003, () -> clock.skip(Clock.nanos(0.002)));

      assertThat(sonar.ping()).isCloseTo(0.5, within(0.003));
      for (int ping = 0; ping < 10; ping++) {
        clock.advance(0.06);
        clock.after(0.001, () -> clock.skip(Clock.nanos(0.004)));
        assertThat(sonar.ping()).isCloseTo(0.5, within(0.003));
      }
    }
  }

  @Test
  void aSensorThatFallsSilentEndsTheRunByNameButOneMissedEchoDoesNot() {
    RobotBody body = sonarBody();
    clock.after(1, () -> metres = Double.NaN);
    clock.after(1.3, () -> metres = 0.5);
    clock.after(4, () -> metres = Double.NaN);

    assertThatThrownBy(() -> body.drive(Wheels.SPIN_LEFT, 10, false, motion))
        .isInstanceOf(RunEnded.class)
        .hasMessageContainingAll("GPIO 21", "no echo", "Check");

    assertThat(clock.seconds()).isBetween(4.9, 5.2);
    assertThat(pi.motorsOff()).isTrue();
    assertThatThrownBy(() -> rig.take(WHO, WALL_SENSES))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("GPIO 21");
  }

  @Test
  void aSilentSensorThatTheTaskDoesNotNeedIsNoObstacle() {
    open(Kit.REFERENCE.text()).arm();

    rig.take(WHO, WALL_SENSES).close();

    assertThatThrownBy(() -> rig.take(WHO, List.of(Channel.FRONT, Channel.SIDE)))
        .hasMessageContaining("GPIO 21");
  }

  @Test
  void anAnalogSensorFollowsItsCurveAndIsLostAtZeroVolts() {
    pi.volts[2] = 2;
    RobotBody body =
        body(
            "{\"sensors\": [{\"type\": \"analog\", \"at\": \"side\", \"channel\": 2}]}",
            List.of(Channel.SIDE));
    assertThat(body.sensor(Channel.SIDE).getAsDouble()).isCloseTo(0.1206, within(0.0005));

    pi.volts[2] = 0;

    assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 10, false, motion))
        .hasMessageContaining("A2");
  }

  @Test
  void aLastingLowBatteryEndsTheRunButADipDoesNot() {
    RobotBody body = body("{}");
    assertThat(rig.sensors().batteryVolts()).isCloseTo(5.7, within(0.001));
    clock.after(1, () -> pi.volts[0] = 1);
    clock.after(2, () -> pi.volts[0] = 1.9);
    clock.after(10, () -> pi.volts[0] = 1.3);

    assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 60, false, motion))
        .hasMessageContainingAll("battery is low", "3.9 V");

    assertThat(clock.seconds()).isBetween(12.9, 13.2);
    assertThat(pi.motorsOff()).isTrue();
  }

  @Test
  void aConverterThatStopsAnsweringEndsTheRun() {
    RobotBody body = body("{}");
    pi.volts[0] = Double.NaN;

    assertThatThrownBy(() -> body.drive(Wheels.FORWARD, 60, false, motion))
        .hasMessageContainingAll("A0", "GPIO 2");
    assertThat(rig.sensors().batteryVolts()).isNaN();
  }
}
