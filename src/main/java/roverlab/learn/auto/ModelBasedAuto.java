package roverlab.learn.auto;

import java.nio.DoubleBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import roverlab.core.ActionLength;
import roverlab.core.Explained.TableLabel;
import roverlab.core.Importance;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.learn.table.StoredPolicy;
import roverlab.learn.table.TableLabels;

/**
 * The learner with nothing to tune, for reach-the-wall. It finds the sensors that explain reward,
 * counts where each action leads on those sensors alone, and plans on the counts, going first to
 * whatever it has not tried (R-max: Brafman and Tennenholtz).
 */
public final class ModelBasedAuto implements Learner {
  /**
   * When the sensors in use change, the model is made again from this many of the first steps,
   * which hold the exploring, and as many of the latest.
   */
  private static final int REMEMBERED_STEPS = 2048;

  /** An episode this long suggests that one try misled it, so every action gets another. */
  private static final int PATIENCE_STEPS = 200;

  private static final EpsilonGreedy GREEDY = new EpsilonGreedy(0);

  private final Shape shape;
  private final Rng rng;
  private final boolean exploring;
  private final UnitFreeImportance importance;
  private final Deque<Transition> firstSteps = new ArrayDeque<>();
  private final Deque<Transition> latestSteps = new ArrayDeque<>();
  private final int[] states;
  private final double[] values;
  private WorldModel model;
  private int episodeSteps;

  public ModelBasedAuto(Shape shape, Rng rng, boolean exploring, Merging merging) {
    this.shape = shape;
    this.rng = rng;
    this.exploring = exploring;
    this.importance = new UnitFreeImportance(shape, merging);
    this.states = new int[shape.sensors().size()];
    this.values = new double[shape.actions().size()];
    Arrays.setAll(states, importance::states);
    this.model = new WorldModel(states, values.length, exploring);
  }

  @Override
  public int choose(Readings now, Outcome last) {
    model.read(now.levels, values);
    return GREEDY.choose(values, rng);
  }

  @Override
  public ActionLength actionLength() {
    return ActionLength.USUAL;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    absorb(
        new Transition(
            before.levels.clone(),
            action,
            outcome.seconds,
            outcome.totalReward(),
            outcome.ending,
            after.levels.clone()));
    episodeSteps = outcome.ending == Outcome.Ending.NONE ? episodeSteps + 1 : 0;
    model.wantTries(1 + episodeSteps / PATIENCE_STEPS);
    model.plan();
  }

  private void absorb(Transition step) {
    if (latestSteps.size() == REMEMBERED_STEPS) {
      latestSteps.removeFirst();
    }
    (firstSteps.size() < REMEMBERED_STEPS ? firstSteps : latestSteps).add(step);
    // Reward is earned where an action leads, even when it comes only at the goal.
    importance.observe(step.after, step.reward, step.ending);
    Arrays.setAll(states, importance::states);
    if (model.has(states)) {
      model.add(step);
    } else {
      model = new WorldModel(states, values.length, exploring);
      remembered().forEach(model::add);
      model.planInFull();
    }
  }

  private List<Transition> remembered() {
    return Stream.concat(firstSteps.stream(), latestSteps.stream()).toList();
  }

  @Override
  public void chances(Readings at, double[] into) {
    model.read(at.levels, into);
    GREEDY.chances(into, into);
  }

  @Override
  public Policy policy() {
    List<Transition> memory = remembered();
    DoubleBuffer steps = DoubleBuffer.allocate(memory.size() * Transition.width(shape));
    memory.forEach(step -> step.write(steps));
    Map<String, double[]> tables = new TreeMap<>();
    StoredPolicy.mark(tables, shape);
    tables.put("steps", steps.array());
    return new Policy(tables);
  }

  @Override
  public Map<String, TableLabel> labels(Shape shape, Policy policy) {
    int steps = policy.table("steps").length / Transition.width(shape);
    Map<String, TableLabel> labels = TableLabels.marked(shape);
    labels.put(
        "steps",
        new TableLabel(
            Text.of(
                "The steps that it remembers and plans on. An ending is 1 at a goal, and 2 where the episode was cut off."),
            TableLabels.rows(steps, row -> Integer.toString(row + 1)),
            Transition.columns(shape)));
    return labels;
  }

  @Override
  public void restore(Policy policy) {
    StoredPolicy.requireMark(policy, shape);
    DoubleBuffer steps = DoubleBuffer.wrap(policy.table("steps"));
    while (steps.remaining() >= Transition.width(shape)) {
      absorb(Transition.read(steps, shape));
    }
    model.planInFull();
  }

  @Override
  public Importance importance() {
    return importance;
  }
}
