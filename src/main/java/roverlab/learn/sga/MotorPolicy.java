package roverlab.learn.sga;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import roverlab.core.Explained;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.beams.TwoBeams;
import roverlab.learn.table.TableLabels;

/** One logistic unit per motor, on the one-hot observation, gives its chance of turning forward. */
final class MotorPolicy implements GradientPolicy {
  private static final int MOTORS = 2;
  private static final List<String> NAMES = List.of("left motor", "right motor");

  /** By action, 1 where the left or right motor turns forward. */
  private static final int[] LEFT_FORWARD = {1, 0, 0, 1};

  private static final int[] RIGHT_FORWARD = {1, 0, 1, 0};

  /** By 2 × left + right, each being 1 for forward. */
  private static final int[] ACTION = {
    TwoBeams.BACK, TwoBeams.LEFT, TwoBeams.RIGHT, TwoBeams.FORWARD
  };

  /** A trace this faint moves nothing, and as a subnormal number would be slow to work with. */
  private static final double FAINTEST_TRACE = 1e-150;

  private final double[] weights = new double[TwoBeams.OBSERVATIONS * MOTORS];
  private final double[] trace = new double[weights.length];

  // The last answer of each unit: a step asks twice, and exp is most of its cost.
  private final double[] lastWeight = {0, 0};
  private final double[] lastChance = {0.5, 0.5};

  @Override
  public int sample(Readings now, Rng rng) {
    int row = row(now);
    int left = rng.nextDouble() < forwardChance(row, 0) ? 1 : 0;
    int right = rng.nextDouble() < forwardChance(row, 1) ? 1 : 0;
    return ACTION[2 * left + right];
  }

  @Override
  public List<Unit> units(Readings at, int action) {
    int row = row(at);
    int[] forward = {LEFT_FORWARD[action], RIGHT_FORWARD[action]};
    return IntStream.range(0, MOTORS)
        .mapToObj(
            motor ->
                new Unit(
                    NAMES.get(motor),
                    weights[row + motor],
                    trace[row + motor],
                    forward[motor],
                    logistic(weights[row + motor])))
        .toList();
  }

  @Override
  public Map<String, Explained.TableLabel> labels(Shape shape, Policy policy) {
    return Map.of(
        "weights",
        new Explained.TableLabel(
            Text.of(
                "Each motor's weight W in each state. It turns forward with the chance 1 / (1 + exp(−W))."),
            TableLabels.rows(
                TwoBeams.OBSERVATIONS,
                seen -> TableLabels.state(shape, side -> (seen >> side) & 1)),
            NAMES));
  }

  @Override
  public void chances(Readings at, double[] into) {
    double left = logistic(weights[row(at)]);
    double right = logistic(weights[row(at) + 1]);
    for (int action = 0; action < TwoBeams.ACTIONS; action++) {
      into[action] =
          (LEFT_FORWARD[action] == 1 ? left : 1 - left)
              * (RIGHT_FORWARD[action] == 1 ? right : 1 - right);
    }
  }

  @Override
  public void credit(Readings before, int action) {
    int row = row(before);
    trace[row] += LEFT_FORWARD[action] - forwardChance(row, 0);
    trace[row + 1] += RIGHT_FORWARD[action] - forwardChance(row, 1);
  }

  @Override
  public void climb(double step, double decay) {
    double bounded = Math.clamp(step, -LARGEST_STEP, LARGEST_STEP);
    for (int i = 0; i < weights.length; i++) {
      weights[i] += bounded * trace[i];
      trace[i] = Math.abs(trace[i]) < FAINTEST_TRACE ? 0 : trace[i] * decay;
    }
  }

  @Override
  public Policy policy() {
    return new Policy(Map.of("weights", weights.clone()));
  }

  @Override
  public void restore(Policy policy) {
    policy.copyInto("weights", weights);
  }

  private double forwardChance(int row, int motor) {
    double weight = weights[row + motor];
    if (weight != lastWeight[motor]) {
      lastWeight[motor] = weight;
      lastChance[motor] = logistic(weight);
    }
    return lastChance[motor];
  }

  private static int row(Readings readings) {
    return TwoBeams.observation(readings) * MOTORS;
  }

  private static double logistic(double weight) {
    return 1 / (1 + StrictMath.exp(-weight));
  }
}
