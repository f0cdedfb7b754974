package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roverlab.robot.wiring.Wiring;

class MotorsTest extends OnMockPins {
  private static String motors(String left, String more) {
    return "{\"motors\": {\"left\": "
        + left
        + ", \"right\": {\"type\": \"two-pin\", \"in1\": 27, \"in2\": 22}"
        + more
        + "}, \"battery\": null}";
  }

  /** The share of the last 0.2 s in which the pin was high. */
  private double duty(int pin) {
    long from = clock.now() - Clock.nanos(0.2);
    long high = 0;
    for (MockPi.Edge edge : pi.edges(pin)) {
      high += (edge.high() ? 1 : -1) * (clock.now() - Math.max(from, edge.at()));
    }
    return (double) high / Clock.nanos(0.2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"type": "two-pin", "in1": 23, "in2": 24}                 |  1 | 0.6 | 0
          {"type": "two-pin", "in1": 23, "in2": 24}                 | -1 | 0   | 0.6
          {"type": "two-pin", "in1": 23, "in2": 24, "invert": true} |  1 | 0   | 0.6
          {"type": "two-pin", "in1": 23, "in2": 24, "trim": 0.5}    |  1 | 0.3 | 0
          {"type": "phase-enable", "phase": 23, "pwm": 24}          |  1 | 0   | 0.6
          {"type": "phase-enable", "phase": 23, "pwm": 24}          | -1 | 1   | 0.6
          {"type": "three-pin", "in1": 23, "in2": 12, "pwm": 24}    |  1 | 1   | 0.6
          {"type": "three-pin", "in1": 23, "in2": 12, "pwm": 24}    | -1 | 0   | 0.6
          """)
  void eachBridgeGetsItsDuty(String left, int direction, double on23, double on24) {
    grip(motors(left, "")).drive(direction, 0);
    clock.advance(0.25);

    assertThat(duty(23)).isCloseTo(on23, within(0.001));
    assertThat(duty(24)).isCloseTo(on24, within(0.001));
    assertThat(duty(27) + duty(22)).isZero();
  }

  @Test
  void aMotorRestsBeforeItReversesAndTheOtherKeepsGoing() {
    Latch.Grip grip = grip("{\"battery\": null}");
    grip.drive(1, 1);
    clock.advance(0.1);

    grip.drive(-1, 1);
    clock.advance(0.1);

    assertThat(pi.edges(24).getFirst().at() - pi.edges(23).getLast().at())
        .isEqualTo(Clock.nanos(0.02));
    assertThat(pi.edges(27)).hasSize(1);
  }

  @Test
  void noSequenceOfCommandsAndStopsReversesSoonerOrRaisesBothInputs() {
    Random random = new Random(1);
    Latch.Grip grip = grip("{\"battery\": null}");
    for (int command = 0; command < 2000; command++) {
      if (random.nextInt(10) == 0) {
        grip.halt();
      } else {
        grip.drive(random.nextInt(3) - 1, random.nextInt(3) - 1);
      }
      clock.advance(random.nextDouble() * 0.03);
    }

    MockPi.Edge last = null;
    int reversals = 0;
    for (MockPi.Edge edge :
        pi.edges().stream().filter(each -> each.pin() == 23 || each.pin() == 24).toList()) {
      if (last != null && last.pin() != edge.pin()) {
        reversals++;
        assertThat(last.high()).isFalse();
        assertThat(edge.at() - last.at()).isGreaterThanOrEqualTo(Clock.nanos(0.02));
      }
      last = edge;
    }
    assertThat(reversals).isGreaterThan(100);
  }

  @Test
  void turningLinesOffGoesOnPastOneThatIsBusy() {
    pi.busyPins.add(13);
    Wiring wiring = MockPi.wiring("{}");
    try (Board board = pi.board(wiring)) {
      MotorLines.Left left = MotorLines.of(wiring.motors(), board).turnOff(board);

      assertThat(left.lines().pins()).containsExactly(13);
      assertThat(left.causes()).singleElement().asString().contains("GPIO 13");
      assertThat(List.of(23, 24, 12, 27, 22, 17)).noneMatch(pi::high);
    }
  }
}
