package roverlab.learn.sarsa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.ActionLength;
import roverlab.core.Equation;
import roverlab.core.Explained;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Refusal;
import roverlab.core.Rng;
import roverlab.core.RunEnded;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.table.EpsilonGreedy;
import roverlab.learn.table.StoredPolicy;
import roverlab.learn.table.TableLabels;

/**
 * Sarsa(λ) with tile coding and replacing traces, as in Sutton and Barto's "Reinforcement Learning"
 * (sections 9.5.4 and 12.7).
 *
 * <p>Several grids, each shifted a little, cover the raw readings. A reading lies in one tile of
 * each grid, each tile has a weight for each action, and Q(s, a) is the sum of those weights.
 */
public final class Sarsa implements Learner, Explained {
  public static final int MOST_GRIDS = 4096;

  /** 4 MB of weights. Beyond that, tiles share weights by hashing. */
  private static final int MOST_WEIGHTS = 1 << 19;

  /** A trace this faint is dropped, so that an update touches only recent tiles. */
  private static final double FAINTEST_TRACE = 0.001;

  private static final double LARGEST_ERROR = 1e200;
  private static final int UNCHOSEN = -1;

  /** Which sensors share a grid. */
  public enum Grouping {
    SINGLE,
    PAIRS,
    ALL;

    public List<int[]> of(int sensors) {
      if (this == ALL || sensors == 1) {
        return List.of(IntStream.range(0, sensors).toArray());
      }
      List<int[]> groups = new ArrayList<>();
      for (int first = 0; first < sensors; first++) {
        if (this == SINGLE) {
          groups.add(new int[] {first});
        }
        for (int second = first + 1; this == PAIRS && second < sensors; second++) {
          groups.add(new int[] {first, second});
        }
      }
      return groups;
    }
  }

  /** With null {@code tiles}, each sensor has as many tiles as it has levels. */
  public record Parameters(
      double alpha,
      double gamma,
      double lambda,
      double initialValue,
      Grouping grouping,
      int tilings,
      @Nullable Integer tiles) {}

  private final Shape shape;
  private final Parameters parameters;
  private final EpsilonGreedy exploration;
  private final ActionLength actionLength;
  private final Rng rng;
  private final List<Grid> grids = new ArrayList<>();
  private final double[] weights;
  private final double[] traces;

  /** The weights whose trace is not 0 are the first {@link #tracedCount} of these. */
  private final int[] traced;

  /** Where the weights of the tiles last looked up begin. */
  private final int[] tiles;

  private final double[] values;
  private int tracedCount;
  private int nextAction = UNCHOSEN;

  public Sarsa(
      Shape shape,
      Parameters parameters,
      EpsilonGreedy exploration,
      ActionLength actionLength,
      Rng rng) {
    this.shape = shape;
    this.parameters = parameters;
    this.exploration = exploration;
    this.actionLength = actionLength;
    this.rng = rng;
    values = new double[shape.actions().size()];
    List<int[]> groups = parameters.grouping().of(shape.sensors().size());
    tiles = new int[groups.size() * parameters.tilings()];
    int tileCount = 0;
    for (int[] group : groups) {
      for (int tiling = 0; tiling < parameters.tilings(); tiling++) {
        grids.add(new Grid(group, tiling, tileCount, MOST_WEIGHTS / values.length / tiles.length));
        tileCount += grids.getLast().size;
      }
    }
    weights = new double[tileCount * values.length];
    traces = new double[weights.length];
    traced = new int[weights.length];
  }

  /** The action that the last update counted on, or at an episode's start a fresh one. */
  @Override
  public int choose(Readings now, Outcome last) {
    return nextAction == UNCHOSEN ? exploration.choose(lookUp(now), rng) : nextAction;
  }

  @Override
  public ActionLength actionLength() {
    return actionLength;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    update(before, action, outcome, target(outcome, after));
  }

  /** r + γ·Q(s′, a′), where a′ is the action that will really be taken. */
  private double target(Outcome outcome, Readings after) {
    double target = outcome.totalReward();
    if (outcome.ending != Outcome.Ending.GOAL) {
      nextAction = exploration.choose(lookUp(after), rng);
      target += parameters.gamma() * values[nextAction];
    }
    return target;
  }

  private void update(Readings before, int action, Outcome outcome, double target) {
    double error = target - lookUp(before)[action];
    if (!(Math.abs(error) < LARGEST_ERROR)) {
      throw RunEnded.failed(
          Text.of("The learner's values grew without limit. Lower alpha or lambda."));
    }

    // The tiles of (s, a) get a full trace.
    for (int tile : tiles) {
      if (traces[tile + action] == 0) {
        traced[tracedCount++] = tile + action;
      }
      traces[tile + action] = 1;
    }

    // Every traced weight takes its share of δ, and its trace fades. None outlasts the episode.
    boolean goesOn = outcome.ending == Outcome.Ending.NONE;
    double step = parameters.alpha() / tiles.length * error;
    double fading = goesOn ? parameters.gamma() * parameters.lambda() : 0;
    for (int i = tracedCount - 1; i >= 0; i--) {
      int weight = traced[i];
      weights[weight] += step * traces[weight];
      traces[weight] *= fading;
      if (traces[weight] < FAINTEST_TRACE) {
        traces[weight] = 0;
        traced[i] = traced[--tracedCount];
      }
    }
    nextAction = goesOn ? nextAction : UNCHOSEN;
    exploration.decay();
  }

  /** Finds the tiles of these readings, and returns Q(s, ·). */
  private double[] lookUp(Readings at) {
    Arrays.fill(values, parameters.initialValue());
    for (int grid = 0; grid < tiles.length; grid++) {
      tiles[grid] = grids.get(grid).tileOf(at.raw) * values.length;
      for (int action = 0; action < values.length; action++) {
        values[action] += weights[tiles[grid] + action];
      }
    }
    return values;
  }

  /** Each tile of (s, a) takes its share of α·δ, so their sum moves as a table's value would. */
  @Override
  public List<Equation> learnAloud(Readings before, int action, Outcome outcome, Readings after) {
    double old = lookUp(before)[action];
    double target = target(outcome, after);
    Double next = outcome.ending == Outcome.Ending.GOAL ? null : values[nextAction];
    update(before, action, outcome, target);
    return List.of(
        Equation.towardsTarget(
            old,
            parameters.alpha(),
            outcome.totalReward(),
            parameters.gamma(),
            "Q′",
            next,
            lookUp(before)[action]));
  }

  @Override
  public double[] values(Readings at) {
    return lookUp(at).clone();
  }

  @Override
  public Map<String, TableLabel> labels(Shape shape, Policy policy) {
    Map<String, TableLabel> labels = TableLabels.marked(shape);
    labels.put(
        "grids",
        new TableLabel(
            Text.of(
                "How the readings are tiled. With 0 tiles, each sensor has as many as it has levels."),
            List.of(),
            List.of("grids", "tilings", "tiles")));
    labels.put(
        "weights",
        new TableLabel(
            Text.of(
                "Each tile's weight. A value is the starting value plus one tile's weight from each grid."),
            TableLabels.rows(weights.length / values.length, this::nameOfTile),
            shape.actions()));
    return labels;
  }

  private String nameOfTile(int tile) {
    int found =
        Collections.binarySearch(
            TableLabels.rows(grids.size(), grid -> grids.get(grid).first), tile);
    int index = found < 0 ? -found - 2 : found;
    Grid grid = grids.get(index);
    String sensors =
        Arrays.stream(grid.sensors)
            .mapToObj(sensor -> shape.sensors().get(sensor).name())
            .collect(Collectors.joining(" × "));
    return sensors + ", tiling " + index % parameters.tilings() + ", tile " + (tile - grid.first);
  }

  @Override
  public void chances(Readings at, double[] into) {
    exploration.chances(lookUp(at), into);
  }

  @Override
  public Policy policy() {
    Map<String, double[]> tables = new TreeMap<>();
    StoredPolicy.mark(tables, shape);
    tables.put("grids", layout());
    tables.put("weights", weights.clone());
    return new Policy(tables);
  }

  @Override
  public void restore(Policy policy) {
    StoredPolicy.requireMark(policy, shape);
    if (!Arrays.equals(policy.table("grids"), layout())) {
      throw Refusal.badInput(
          Text.of(
              "The stored policy was learned with another grouping, or other tilings or tiles."));
    }
    policy.copyInto("weights", weights);
  }

  private double[] layout() {
    return new double[] {
      grids.size(), parameters.tilings(), Objects.requireNonNullElse(parameters.tiles(), 0)
    };
  }

  /** One grid over a group of sensors. Its tiles are numbered from {@code first}. */
  private final class Grid {
    private final int[] sensors;
    private final double[] scales;
    private final double[] shifts;
    private final int[] widths;
    private final int first;
    private final int size;
    private final boolean hashed;

    Grid(int[] sensors, int tiling, int first, int mostTiles) {
      this.sensors = sensors;
      this.first = first;
      scales = new double[sensors.length];
      shifts = new double[sensors.length];
      widths = new int[sensors.length];
      double count = 1;
      for (int i = 0; i < sensors.length; i++) {
        Sensor sensor = shape.sensors().get(sensors[i]);
        int across = Objects.requireNonNullElse(parameters.tiles(), sensor.levels());
        scales[i] = across / (sensor.high() - sensor.low());
        // Shifts in the ratio 1 : 3 : 5 … keep the grids from lining up along the diagonal.
        double shift =
            (double) (tiling * (2 * i + 1) % parameters.tilings()) / parameters.tilings();
        shifts[i] = shift - sensor.low() * scales[i];
        // A shifted grid needs one more tile to cover the range.
        widths[i] = shift == 0 ? across : across + 1;
        count *= widths[i];
      }
      hashed = count > mostTiles;
      size = hashed ? mostTiles : (int) count;
    }

    int tileOf(double[] raw) {
      long tile = 0;
      for (int i = 0; i < sensors.length; i++) {
        int along = Math.clamp((int) (raw[sensors[i]] * scales[i] + shifts[i]), 0, widths[i] - 1);
        tile = hashed ? Rng.hash(tile, along + 1) : tile * widths[i] + along;
      }
      return first + (hashed ? Math.floorMod(tile, size) : (int) tile);
    }
  }
}
