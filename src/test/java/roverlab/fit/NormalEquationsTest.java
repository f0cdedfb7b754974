package roverlab.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class NormalEquationsTest {
  @Test
  void agreesWithLeastSquaresAfterEveryRowAndOnWhatIsRedundant() {
    Random random = new Random(1);
    NormalEquations quick = new NormalEquations(5);
    LeastSquares exact = new LeastSquares(5);
    double[] quickly = new double[5];
    double[] exactly = new double[5];
    for (int row = 0; row < 500; row++) {
      double a = random.nextDouble();
      double b = 1000 + random.nextGaussian();
      double[] inputs = {a, 7, b, 2 * a - 3, 1e-6 * random.nextDouble()};
      double y = 3 * a - b + 1e6 * inputs[4] + random.nextGaussian();
      quick.add(inputs, y);
      exact.add(inputs, y, 1);
      quick.solve(quickly);
      exact.solve(exactly);
      for (int i = 0; row > 6 && i < 5; i++) {
        assertThat(quickly[i])
            .isCloseTo(exactly[i], within(i % 2 == 1 ? 0 : 1e-8 * Math.abs(exactly[i])));
      }
    }
    assertThat(quickly[3]).isNaN();
  }
}
