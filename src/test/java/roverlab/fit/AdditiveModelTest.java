package roverlab.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdditiveModelTest {
  /** Each row is its inputs and then y. Knots are at the deciles. */
  private static AdditiveModel.Fit fit(int rows, long seed, Function<Random, double[]> row) {
    Random random = new Random(seed);
    double[][] table =
        IntStream.range(0, rows).mapToObj(each -> row.apply(random)).toArray(double[][]::new);
    int inputs = table[0].length - 1;
    double[][] knots = new double[inputs][];
    Arrays.setAll(
        knots,
        input -> {
          double[] sorted =
              Arrays.stream(table).mapToDouble(each -> each[input]).sorted().toArray();
          return IntStream.rangeClosed(0, 10)
              .mapToDouble(k -> sorted[k * (rows - 1) / 10])
              .distinct()
              .toArray();
        });
    AdditiveModel model = new AdditiveModel(knots);
    Arrays.stream(table).forEach(each -> model.add(each, each[inputs]));
    boolean[] all = new boolean[inputs];
    Arrays.fill(all, true);
    return model.fit(all);
  }

  private static double[] unboxed(List<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }

  @Test
  void ofTwoSensorsTooAlikeToTellApartOnlyOneCounts() {
    List<Double> importance =
        fit(
                20_000,
                3,
                random -> {
                  double a = random.nextDouble();
                  return new double[] {a + 1e-4 * random.nextGaussian(), a, a > 0.63 ? 1 : 0};
                })
            .importance();
    assertThat(importance).containsExactlyInAnyOrder(0.0, 1.0);
  }

  @Test
  void importanceIsEachFunctionsVarianceRelativeToTheLargestInAnyUnits() {
    int[] next = {0};
    AdditiveModel.Fit fit =
        fit(
            121,
            1,
            random -> {
              int a = next[0] / 11;
              int b = next[0]++ % 11;
              return new double[] {1e9 + 1000 * a, 1e-6 * b, 1e6 + a + Math.abs(b - 5)};
            });
    // Over 0 to 10 a level has variance 10, and its distance from 5 has 10 − (30/11)².
    assertThat(unboxed(fit.importance()))
        .containsExactly(new double[] {1, 1 - 90.0 / 121}, within(1e-9));
    assertThat(fit.explained()).isCloseTo(1, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.001, 0.002, 0.003, 0.01, 0.03, 0.1, 0.3})
  void aNoisyCopyGetsNextToNothingHoweverTheSensorActs(double noise) {
    for (int shape = 0; shape < 4; shape++) {
      int kind = shape;
      List<Double> importance =
          fit(
                  20_000,
                  shape,
                  random -> {
                    double a = random.nextDouble();
                    double y =
                        kind == 0
                            ? a
                            : kind == 1
                                ? Math.abs(a - 0.45)
                                : kind == 2 ? Math.sin(9 * a) : a > 0.63 ? 1 : 0;
                    return new double[] {
                      a + noise * random.nextGaussian(), a, y + 0.01 * random.nextGaussian()
                    };
                  })
              .importance();
      assertThat(importance.get(1)).as("shape %d", shape).isEqualTo(1);
      assertThat(importance.get(0)).as("shape %d", shape).isLessThan(0.02);
    }
  }

  @Test
  void aBlendOfTwoUsefulSensorsGivesWayToThem() {
    List<Double> importance =
        fit(
                2000,
                1,
                random -> {
                  double a = random.nextGaussian();
                  double b = random.nextGaussian();
                  return new double[] {a + b + 0.3 * random.nextGaussian(), a, b, a + b};
                })
            .importance();
    assertThat(unboxed(importance)).containsExactly(new double[] {0, 1, 1}, within(0.1));
  }

  @Test
  void twoSensorsThatMatterOnlyByTheirDifferenceAreBothFound() {
    List<Double> importance =
        fit(
                300,
                1,
                random -> {
                  double a = random.nextGaussian();
                  double b = a + 0.1 * random.nextGaussian();
                  return new double[] {a, b, a - b};
                })
            .importance();
    assertThat(unboxed(importance)).containsExactly(new double[] {1, 1}, within(0.1));
  }

  @Test
  void pureNoiseSeldomGetsAnyImportance() {
    long fooled =
        IntStream.range(0, 200)
            .filter(seed -> fit(100, seed, random -> random.doubles(9).toArray()).explained() > 0)
            .count();
    assertThat(fooled).isLessThanOrEqualTo(10);
  }

  @Test
  void itIsUndefinedWhileTheRewardIsConstant() {
    assertThat(fit(50, 1, random -> new double[] {random.nextDouble(), 0.1}).importance().get(0))
        .isNaN();
  }
}
