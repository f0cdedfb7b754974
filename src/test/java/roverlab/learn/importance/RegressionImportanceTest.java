package roverlab.learn.importance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roverlab.core.Importance;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Sensor;
import roverlab.core.Shape;

class RegressionImportanceTest {
  private static Importance onlooker(int sensors, int levels) {
    List<Sensor> all =
        IntStream.range(0, sensors)
            .mapToObj(i -> new Sensor("s" + i, levels, 0, levels - 1))
            .toList();
    return RegressionImportance.fallback(new Shape(all, List.of("go"), Shape.Axis.MINUTE, false));
  }

  private static void observe(Importance importance, double reward, double... raw) {
    Readings readings = new Readings(raw.length);
    System.arraycopy(raw, 0, readings.raw, 0, raw.length);
    Outcome outcome = new Outcome();
    outcome.reward = reward;
    importance.observe(readings, outcome);
  }

  @Test
  void isTheSizeOfEachCoefficientFromTwoStepsMoreThanThereAreSensors() {
    Importance importance = onlooker(2, 2);
    observe(importance, 0, 0, 0);
    observe(importance, -4, 1, 0);
    observe(importance, -1, 0, 1);
    assertThat(importance.of(0)).isNaN();
    observe(importance, -9, 1, 1);
    // In a balanced design each coefficient is a difference of means: −6.5 − −0.5 and −5 − −2.
    assertThat(importance.of(0)).isCloseTo(6, within(1e-12));
    assertThat(importance.of(1)).isCloseTo(3, within(1e-12));
    assertThat(importance.states(0)).isEqualTo(2);
  }

  @Test
  void isUndefinedUntilTheRewardHasVaried() {
    Importance importance = onlooker(1, 11);
    IntStream.range(0, 10).forEach(level -> observe(importance, 3, level));
    assertThat(importance.of(0)).isNaN();
    observe(importance, 4, 10);
    assertThat(importance.of(0)).isCloseTo(5.0 / 110, within(1e-12));
  }

  @Test
  void aConstantOrDuplicatedSensorIsUndefinedAndChangesNoOther() {
    Importance clean = onlooker(2, 11);
    Importance cluttered = onlooker(5, 11);
    Rng rng = Rng.world(1);
    for (int step = 0; step < 5000; step++) {
      double a = rng.nextDouble();
      double b = rng.nextDouble();
      double reward = 2 * a - b + rng.nextDouble();
      observe(clean, reward, a, b);
      observe(cluttered, reward, 0.1, a, a, 1000 * a + 7, b);
    }
    assertThat(List.of(cluttered.of(0), cluttered.of(2), cluttered.of(3))).containsOnly(Double.NaN);
    assertThat(cluttered.of(1)).isCloseTo(clean.of(0), within(1e-10));
    assertThat(cluttered.of(4)).isCloseTo(clean.of(1), within(1e-10));
  }

  @Test
  void countingBinaryReadingsAgreesWithFittingEachStepAndAskingChangesNothing() {
    Importance asked = onlooker(2, 2);
    Importance unasked = onlooker(2, 2);
    Importance fitted = onlooker(2, 11);
    Rng rng = Rng.world(2);
    for (int step = 0; step < 2000; step++) {
      double left = step % 97 == 0 ? 0.5 : rng.nextInt(2);
      double right = rng.nextInt(2);
      double reward = -20 * left * rng.nextDouble() - right;
      List.of(asked, unasked, fitted).forEach(each -> observe(each, reward, left, right));
      asked.of(0);
    }
    for (int sensor = 0; sensor < 2; sensor++) {
      assertThat(asked.of(sensor))
          .isEqualTo(unasked.of(sensor))
          .isCloseTo(fitted.of(sensor), within(1e-10));
    }
  }
}
