package roverlab.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.Wheels;

/** Any pair of wheel speeds can be driven, and none gets round the stall guard or reverse cap. */
class WheelSpeedsTest extends OnMockPins {
  private static final String FRONT_BUMPER_ONLY =
      """
      {"battery": null, "sensors": [{"type": "bumper", "angle": 20, "pin": 4}]}
      """;

  private static Wheels any(Random random, int way) {
    while (true) {
      Wheels wheels = new Wheels(random.nextDouble(-1, 1), random.nextDouble(-1, 1));
      if (wheels.ahead() * way > 0) {
        return wheels;
      }
    }
  }

  private double secondsHigh(int pin) {
    return Clock.seconds(
        pi.edges(pin).stream().mapToLong(edge -> edge.high() ? -edge.at() : edge.at()).sum());
  }

  @Test
  void eachWheelGetsItsShareOfThePowerAndTheArcIsEstimated() {
    RobotBody body = body("{\"battery\": null}");

    body.drive(new Wheels(-0.25, 0.75), 2, false, motion);
    body.close();

    assertThat(secondsHigh(12)).isCloseTo(2 * 0.25 * 0.6, within(0.01));
    assertThat(secondsHigh(13)).isCloseTo(2 * 0.75 * 0.6, within(0.01));
    assertThat(List.of(secondsHigh(23), secondsHigh(22))).containsOnly(0.0);
    assertThat(motion.forwardMetres).isCloseTo(0.1, within(1e-6));
    assertThat(Math.toDegrees(motion.radians)).isCloseTo(176, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void pushingInAnyMixOfArcsAndShortPausesEndsAsStuck(int seed) {
    Random random = new Random(seed);
    int way = seed % 2 == 0 ? 1 : -1;
    RobotBody body = body("{\"battery\": null}");
    pi.press(way > 0 ? 4 : 5);

    assertThatThrownBy(
            () -> {
              for (int step = 1; step <= 60; step++) {
                body.drive(step % 8 == 0 ? Wheels.STOP : any(random, way), 0.2, false, motion);
              }
            })
        .hasMessageContaining("stuck");

    assertThat(way > 0 ? motion.forwardMetres : motion.backMetres).isZero();
    assertThat(pi.motorsOff()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void backingOnAnyArcIsCappedAndSpinningEarnsNothingBack(int seed) {
    Random random = new Random(seed);
    RobotBody body = body(FRONT_BUMPER_ONLY, List.of());
    double backing = 0;

    for (int step = 0; step < 40; step++) {
      double before = rig.latch().state().motorSeconds();
      body.drive(any(random, -1), 0.15, false, motion);
      backing += rig.latch().state().motorSeconds() - before;
      body.drive(Wheels.SPIN_LEFT, 0.15, false, motion);
    }

    assertThat(backing).isCloseTo(1, within(0.01));
  }
}
