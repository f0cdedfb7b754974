package roverlab.learn.auto;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import roverlab.core.ActionLength;
import roverlab.core.Explained.TableLabel;
import roverlab.core.Learner;
import roverlab.core.Outcome;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.RunningCost;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.learn.beams.TwoBeams;
import roverlab.learn.beams.UntilBlocked;
import roverlab.learn.beams.UntilClear;

/**
 * Wall avoidance with nothing to tune. It is not told what any action does. While nothing is in the
 * way it cruises with the action that the reward shows to be cheapest. When blocked it follows a
 * {@link Reflex}, and it keeps the reflex under which a second costs least.
 */
public final class AutoAvoider implements Learner {
  /** No action is shorter, to spare the motors. */
  static final double SHORTEST_SECONDS = 0.1;

  private static final ActionLength PROBE = new ActionLength.Fixed(SHORTEST_SECONDS);
  private static final ActionLength CRUISE = new UntilBlocked(SHORTEST_SECONDS, 3);

  /** An escape that has not worked after this much extra time is judged, and may be changed. */
  private static final double PATIENCE_SECONDS = 1.5;

  /** Blocked again this soon, the robot is still at the same obstacle and keeps to its action. */
  private static final double SAME_OBSTACLE_SECONDS = 0.5;

  // The least escape after a contact grows when the robot at once touches again, and else shrinks.
  private static final double LEAST_RECOIL_SECONDS = 0.4;
  private static final double MOST_RECOIL_SECONDS = 3;
  private static final double RECOIL_GROWTH = 1.5;
  private static final double RECOIL_DECAY = 0.97;

  private static final int NONE = -1;

  private final boolean exploring;
  private final ActionRates rates;
  private final ReflexCosts costs = new ReflexCosts();
  private final UntilClear escape = new UntilClear();
  private Reflex reflex;
  private double recoilSeconds = LEAST_RECOIL_SECONDS;

  // What it has just been doing: not learned, and so kept up when learning is off too.
  private ActionLength actionLength = PROBE;
  private boolean escaping;
  private int lastEscape = NONE;
  private boolean lastEscapeRecoiled;
  private double sinceEscape;

  public AutoAvoider(Rng rng, boolean exploring) {
    this.exploring = exploring;
    rates = new ActionRates(rng);
    reflex = plainReflex();
  }

  private Reflex plainReflex() {
    return Reflex.of(rates.escapes()[0], rates.escapes()[0], 0);
  }

  @Override
  public int choose(Readings now, Outcome last) {
    sinceEscape = escaping ? 0 : sinceEscape + last.seconds;
    int observation = TwoBeams.observation(now);
    escaping = last.contact || (observation != TwoBeams.SEES_NOTHING && !isProbing());
    if (!escaping) {
      actionLength = isProbing() ? PROBE : CRUISE;
      return rates.cruise();
    }
    double least = last.contact ? recoilSeconds : SHORTEST_SECONDS;
    actionLength = escape.begin(reflex.clearSeconds(), least, least + PATIENCE_SECONDS);
    lastEscapeRecoiled = last.contact;
    if (sinceEscape >= SAME_OBSTACLE_SECONDS || !reflex.uses(lastEscape)) {
      lastEscape = escapeFrom(observation);
    }
    return lastEscape;
  }

  private boolean isProbing() {
    return exploring && !rates.isKnown(rates.cruise());
  }

  private int escapeFrom(int observation) {
    return switch (observation) {
      case TwoBeams.SEES_LEFT -> reflex.onLeft();
      case TwoBeams.SEES_RIGHT -> reflex.onRight();
      default -> reflex.uses(lastEscape) ? lastEscape : reflex.onRight();
    };
  }

  @Override
  public ActionLength actionLength() {
    return actionLength;
  }

  @Override
  public void learn(Readings before, int action, Outcome outcome, Readings after) {
    double cost = -outcome.totalReward();
    if (!outcome.contact && outcome.seconds > 0 && rates.measure(action, cost / outcome.seconds)) {
      costs.forget();
      recoilSeconds = LEAST_RECOIL_SECONDS;
      lastEscape = NONE;
    }
    if (lastEscape != NONE) {
      double motors = outcome.contact ? rates.of(action) * outcome.seconds : cost;
      costs.add(reflex, outcome.seconds, motors, cost - motors);
    }
    if (outcome.contact) {
      boolean again =
          lastEscapeRecoiled && (escaping || sinceEscape + outcome.seconds < SAME_OBSTACLE_SECONDS);
      recoilSeconds =
          Math.clamp(
              recoilSeconds * (again ? RECOIL_GROWTH : RECOIL_DECAY),
              LEAST_RECOIL_SECONDS,
              MOST_RECOIL_SECONDS);
    }
    if (outcome.contact || TwoBeams.observation(after) != TwoBeams.SEES_NOTHING) {
      reflex = costs.choose(reflex, rates.escapes(), rates.escapeRate());
    }
  }

  @Override
  public void chances(Readings at, double[] into) {
    int observation = TwoBeams.observation(at);
    Arrays.fill(into, 0);
    into[observation == TwoBeams.SEES_NOTHING ? rates.cruise() : escapeFrom(observation)] = 1;
  }

  @Override
  public Policy policy() {
    Map<String, double[]> tables = new TreeMap<>();
    rates.save(tables);
    costs.save(tables);
    tables.put("recoilSeconds", new double[] {recoilSeconds});
    return new Policy(tables);
  }

  @Override
  public Map<String, TableLabel> labels(Shape shape, Policy policy) {
    List<String> reflexes = Reflex.ALL.stream().map(each -> each.label(shape.actions())).toList();
    Function<Text, TableLabel> byReflex = about -> new TableLabel(about, List.of(), reflexes);
    return new TreeMap<>(
        Map.of(
            "actionRates",
            new TableLabel(
                Text.of("What a second of each action costs; −1 if it was never tried."),
                List.of(),
                shape.actions()),
            "recoilSeconds",
            new TableLabel(
                Text.of("The least that an escape lasts after a contact."),
                List.of(),
                List.of("seconds")),
            "reflexSeconds",
            byReflex.apply(Text.of("How long each reflex was followed. Old seconds fade.")),
            "reflexMotorCost",
            byReflex.apply(Text.of("What the motors cost in that time.")),
            "reflexContactCost",
            byReflex.apply(Text.of("What contacts cost in that time."))));
  }

  @Override
  public void restore(Policy policy) {
    rates.restore(policy);
    costs.restore(policy);
    double[] recoil = new double[1];
    policy.copyInto("recoilSeconds", recoil);
    recoilSeconds = Math.clamp(recoil[0], LEAST_RECOIL_SECONDS, MOST_RECOIL_SECONDS);
    reflex = costs.mostFollowed(plainReflex());
  }

  @Override
  public RunningCost runningCost() {
    return RunningCost.PER_SECOND;
  }
}
