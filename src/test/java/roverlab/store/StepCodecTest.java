package roverlab.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import roverlab.core.Outcome;
import roverlab.core.Readings;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Step;

class StepCodecTest {
  private final Shape shape =
      new Shape(List.of(new Sensor("A", 11, 0, 10)), List.of("go"), Shape.Axis.EPISODE, false);
  private final StepCodec codec = new StepCodec(shape);

  private Step step(double value) {
    Readings readings = shape.newReadings();
    readings.raw[0] = Double.isFinite(value) ? value : 0;
    Outcome outcome = new Outcome();
    outcome.reward = value;
    outcome.rewardRate = value;
    outcome.seconds = 0.1 + 0.2;
    return new Step(
        1, 1, readings, 0, outcome, readings, new double[] {value}, new int[] {3}, null);
  }

  @Test
  void whatALearnerSawComesBackBitForBit() throws IOException {
    Random random = new Random(2);
    for (double value :
        random
            .longs(5000)
            .mapToDouble(Double::longBitsToDouble)
            .filter(Double::isFinite)
            .toArray()) {
      Step back = codec.decode(codec.encode(step(value)), 1);
      assertThat(
              List.of(
                  back.sensors.raw[0],
                  back.next.raw[0],
                  back.outcome.reward,
                  back.outcome.rewardRate))
          .containsOnly(value);
      assertThat(back.outcome.seconds).isEqualTo(0.1 + 0.2);
    }
  }

  @Test
  void whatIsNotANumberIsNull() {
    for (double value : new double[] {Double.NaN, Double.NEGATIVE_INFINITY}) {
      assertThat(new String(codec.encode(step(value)), UTF_8))
          .contains("\"reward\":null", "\"importance\":{\"A\":null}")
          .doesNotContain("NaN", "Inf");
    }
  }

  @Test
  void fourDigitsAreFourSignificantDigits() {
    Random random = new Random(3);
    for (int draw = 0; draw < 5000; draw++) {
      double value = random.nextGaussian() * Math.pow(10, random.nextInt(-9, 9));
      assertThat(Digits.four(value))
          .isEqualTo(new BigDecimal(value).round(new MathContext(4)).doubleValue());
    }
  }
}
