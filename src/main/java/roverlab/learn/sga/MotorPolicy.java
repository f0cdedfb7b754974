package roverlab.learn.sga;

import java.util.Map;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.learn.beams.TwoBeams;

/** One logistic unit per motor, on the one-hot observation, gives its chance of turning forward. */
final class MotorPolicy implements GradientPolicy {
  private static final int MOTORS = 2;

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
