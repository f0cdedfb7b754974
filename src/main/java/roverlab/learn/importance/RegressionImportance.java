package roverlab.learn.importance;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Importance;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.fit.LeastSquares;
import roverlab.fit.NormalEquations;

/**
 * T. Kimura's sensor importance: |a_i| in the least-squares fit of reward = a0 + Σ a_i·sensor_i
 * over all steps so far, on the raw readings that each action was chosen on.
 */
public final class RegressionImportance implements Importance {
  /** Turns a sensor's importance, NaN while undefined, into its number of states. */
  public interface StateRule {
    int states(Sensor sensor, double importance);
  }

  /** With up to this many binary sensors a step is only counted, and fitted when asked for. */
  private static final int MOST_COUNTED_SENSORS = 4;

  /** With more, solving sums afresh for each recorded step would cost more than they save. */
  private static final int MOST_SUMMED_SENSORS = 24;

  private final List<Sensor> sensors;
  private final StateRule rule;
  private final LeastSquares fit;
  private final @Nullable BinaryCounts counted;
  private final @Nullable NormalEquations summed;
  private final double[] coefficients;
  private long steps;
  private long solvedAt = -1;
  private double lastReward;
  private boolean rewardVaried;

  public RegressionImportance(Shape shape, StateRule rule) {
    this(shape, rule, false);
  }

  private RegressionImportance(Shape shape, StateRule rule, boolean quick) {
    this.sensors = shape.sensors();
    this.rule = rule;
    this.fit = new LeastSquares(sensors.size());
    this.coefficients = new double[sensors.size()];
    boolean few =
        sensors.size() <= MOST_COUNTED_SENSORS
            && sensors.stream().allMatch(sensor -> sensor.levels() == 2);
    this.counted = few ? new BinaryCounts(sensors.size()) : null;
    this.summed = quick && !few ? new NormalEquations(sensors.size()) : null;
  }

  /** The measure beside a learner that merges nothing: each sensor keeps all its levels. */
  public static RegressionImportance fallback(Shape shape) {
    // Runs on a grid were always fitted exactly, and must replay so.
    boolean quick = shape.driving() != null && shape.sensors().size() <= MOST_SUMMED_SENSORS;
    return new RegressionImportance(shape, (sensor, importance) -> sensor.levels(), quick);
  }

  @Override
  public String measure() {
    return "regression";
  }

  @Override
  public void observe(Readings before, Outcome outcome) {
    double reward = outcome.totalReward();
    if (!rewardVaried) {
      rewardVaried = steps > 0 && reward != lastReward;
      lastReward = reward;
    }
    steps++;
    if (summed != null) {
      summed.add(before.raw, reward);
    } else if (counted == null || !counted.add(before, reward)) {
      fit.add(before.raw, reward, 1);
    }
  }

  @Override
  public double of(int sensor) {
    if (solvedAt != steps) {
      solve();
    }
    return Math.abs(coefficients[sensor]);
  }

  @Override
  public int states(int sensor) {
    return rule.states(sensors.get(sensor), of(sensor));
  }

  void save(Map<String, double[]> tables) {
    tables.put("regression", wholeFit().saved());
    tables.put("regressionSteps", new double[] {(double) steps, lastReward, rewardVaried ? 1 : 0});
  }

  void restore(Policy policy) {
    double[] regression = fit.saved();
    policy.copyInto("regression", regression);
    fit.restore(regression);
    double[] progress = new double[3];
    policy.copyInto("regressionSteps", progress);
    steps = (long) progress[0];
    lastReward = progress[1];
    rewardVaried = progress[2] != 0;
    solve();
  }

  private LeastSquares wholeFit() {
    return counted == null ? fit : counted.addedTo(fit);
  }

  private void solve() {
    solvedAt = steps;
    if (!rewardVaried || steps < coefficients.length + 2) {
      Arrays.fill(coefficients, Double.NaN);
    } else if (summed != null) {
      summed.solve(coefficients);
    } else {
      wholeFit().solve(coefficients);
    }
  }

  /** Rows with equal readings fit exactly as their mean does, weighted by their number. */
  private static final class BinaryCounts {
    private final long[] counts;
    private final double[] rewards;
    private final double[] readings;
    private final LeastSquares whole;

    BinaryCounts(int sensors) {
      counts = new long[1 << sensors];
      rewards = new double[counts.length];
      readings = new double[sensors];
      whole = new LeastSquares(sensors);
    }

    /** False, and nothing is counted, unless each raw value is its level. */
    boolean add(Readings at, double reward) {
      int pattern = 0;
      for (int sensor = at.levels.length - 1; sensor >= 0; sensor--) {
        if (at.raw[sensor] != at.levels[sensor]) {
          return false;
        }
        pattern = 2 * pattern + at.levels[sensor];
      }
      counts[pattern]++;
      rewards[pattern] += reward;
      return true;
    }

    LeastSquares addedTo(LeastSquares others) {
      whole.copyFrom(others);
      for (int pattern = 0; pattern < counts.length; pattern++) {
        if (counts[pattern] > 0) {
          for (int sensor = 0; sensor < readings.length; sensor++) {
            readings[sensor] = (pattern >> sensor) & 1;
          }
          double count = (double) counts[pattern];
          whole.add(readings, rewards[pattern] / count, count);
        }
      }
      return whole;
    }
  }
}
