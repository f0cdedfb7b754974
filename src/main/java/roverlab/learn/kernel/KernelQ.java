package roverlab.learn.kernel;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Explained.TableLabel;
import roverlab.core.Importance;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Sensor;
import roverlab.core.Shape;

/**
 * The learner for any task. It remembers its steps ({@link Memory}), fits Q to their returns
 * ({@link Returns}, {@link Regression}), learns which inputs make two situations alike ({@link
 * Relevance}), and prefers actions that it is unsure of ({@link Exploration}).
 */
public final class KernelQ implements Learner, Importance {
  /** For tasks that leave an action's length to the learner. */
  private static final ActionLength STEP = new ActionLength.Fixed(0.2);

  /** With more visits than this, one more changes little, so it refits at every other step. */
  private static final int FEW_VISITS = 300;

  private final List<Sensor> sensors;
  private final boolean learning;
  private final Inputs inputs;
  private final Rewards rewards = new Rewards();
  private final Relevance relevance;
  private final Memory memory;
  private final Returns returns;
  private final Exploration exploration;
  private final double[] features = new double[Regression.MOST_CENTRES];
  private final double[] values;
  private @Nullable Visit latest;
  private long steps;

  /**
   * Makes a learner that is told no more of its task than this.
   *
   * @param goalIsTheAim whether runs are judged by how soon episodes end, and not by their reward
   */
  public KernelQ(
      List<Sensor> sensors, int actions, boolean goalIsTheAim, Rng rng, boolean learning) {
    this.sensors = sensors;
    this.learning = learning;
    inputs = new Inputs(sensors, rewards);
    relevance = new Relevance(inputs, actions, rng);
    memory = new Memory(relevance.firstKernel(), actions, rng);
    returns = new Returns(actions, goalIsTheAim, rewards);
    exploration = new Exploration(rewards, inputs, actions, rng);
    values = new double[actions];
  }

  /** About how much it holds: the visits, and two fits to them. */
  public static long bytesAfter(List<Sensor> sensors, int actions, long steps) {
    long inputs = new Inputs(sensors, new Rewards()).count();
    long rows = Math.min(steps, Memory.MOST_ROWS);
    long centres = Regression.MOST_CENTRES;
    long fit = (inputs + 4) * Memory.MOST_ROWS + (rows + centres * (1 + actions)) * centres;
    return Double.BYTES * (rows * (inputs + 12) + 2 * fit);
  }

  @Override
  public int choose(Readings now, Outcome last) {
    // The last outcome is all zero at the start of an episode.
    Visit before = last.seconds > 0 ? latest : null;
    if (before != null && !learning) {
      before.reward = last.totalReward();
    }
    Visit visit = new Visit(steps, inputs.of(now, before), before == null);
    visit.action =
        learning
            ? exploration.choose(memory.fit(), visit, before, returns.error())
            : exploration.unlessStuck(greedy(visit.inputs), visit, before, memory.fit().kernel);
    latest = visit;
    return visit.action;
  }

  private int greedy(double[] at) {
    memory.fit().describe(at, features);
    memory.fit().values(features, values);
    return Vectors.best(values);
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    // Within an episode, the last step has already put this one's start in the memory.
    if (Objects.requireNonNull(latest).beginsEpisode) {
      remember(inputs.of(before, null), true);
    }
    Visit visit = memory.fit().visits.getLast();
    visit.action = action;
    visit.reward = outcome.totalReward();
    visit.reachedGoal = outcome.ending == Outcome.Ending.GOAL;
    visit.target = Returns.forever(visit.reward);
    rewards.add(visit.reward);
    latest = visit;
    if (outcome.ending == Outcome.Ending.NONE) {
      remember(inputs.of(after, visit), false);
    }
    Regression fit = memory.fit();
    if (fit.visits.size() < FEW_VISITS
        || steps % 2 == 0
        || rewards.isBad(visit.reward)
        || visit.reachedGoal) {
      returns.refresh(fit);
      fit.solve(exploration.optimism());
      relevance.probe(fit);
    }
  }

  private void remember(double[] seen, boolean beginsEpisode) {
    memory.add(new Visit(steps++, seen, beginsEpisode), relevance, exploration.optimism());
  }

  @Override
  public ActionLength actionLength() {
    return STEP;
  }

  @Override
  public RunningCost runningCost() {
    return RunningCost.PER_SECOND;
  }

  /** The action that it thinks best if these readings came next. */
  @Override
  public void chances(Readings at, double[] into) {
    Arrays.fill(into, 0);
    into[greedy(inputs.of(at, latest))] = 1;
  }

  @Override
  public Policy policy() {
    return StoredFit.write(memory.fit(), relevance);
  }

  @Override
  public Map<String, TableLabel> labels(Shape shape, Policy policy) {
    return StoredFit.labels(policy, inputs);
  }

  @Override
  public void restore(Policy policy) {
    Regression fit = memory.fit();
    StoredFit.read(policy, fit, relevance);
    for (int row = 0; row < fit.visits.size(); row++) {
      if (fit.isFitted(row)) {
        rewards.add(fit.visits.get(row).reward);
      }
      // One is skipped, so that this run's first step does not seem to follow that run's last.
      steps = fit.visits.get(row).n + 2;
    }
    for (int i = 0; learning && i < Memory.SETTLING_SOLVES; i++) {
      fit.solve(exploration.optimism());
    }
  }

  @Override
  public Importance importance() {
    return this;
  }

  @Override
  public String measure() {
    return "decisions";
  }

  @Override
  public void observe(Readings before, Outcome outcome) {}

  @Override
  public double of(int sensor) {
    return rewards.allEqual() ? Double.NaN : relevance.importance(sensor);
  }

  /** It keeps no table, so a sensor is either used in full or not at all. */
  @Override
  public int states(int sensor) {
    return memory.fit().kernel.weights[sensor] > 0 ? Math.max(2, sensors.get(sensor).levels()) : 1;
  }
}
