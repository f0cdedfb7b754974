package roverlab.learn.sga;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import roverlab.core.Equation;
import roverlab.core.Explained;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.beams.TwoBeams;

/** A policy with weights W that gradient ascent can climb, and its eligibility trace D. */
interface GradientPolicy {
  /** Keeps the weights finite under any baseline, far beyond where a chance reaches 0 or 1. */
  double LARGEST_STEP = 1e100;

  /** The paper's own policy on the paper's robot, and on any other its nearest kin. */
  static GradientPolicy of(Shape shape) {
    return TwoBeams.hasItsSensorsAndActions(shape) ? new MotorPolicy() : new SoftmaxPolicy(shape);
  }

  int sample(Readings now, Rng rng);

  void chances(Readings at, double[] into);

  /** D += ∇ ln π(action). */
  void credit(Readings before, int action);

  /** W += step·D, and then D *= decay. */
  void climb(double step, double decay);

  /**
   * One weight of a state.
   *
   * @param taken 1 if the action did what this weight favours, else 0
   * @param chance the chance that it would
   */
  record Unit(String name, double weight, double trace, double taken, double chance) {}

  List<Unit> units(Readings at, int action);

  Map<String, Explained.TableLabel> labels(Shape shape, Policy policy);

  /**
   * Credits an action and runs {@code climb}, and gives the sums for the weights that chose it.
   *
   * @param step the rule for the step of that climb, in these terms
   */
  default List<Equation> climbAloud(
      Readings before, int action, Runnable climb, String step, Map<String, Double> terms) {
    List<Unit> old = units(before, action);
    credit(before, action);
    List<Unit> credited = units(before, action);
    climb.run();
    List<Unit> climbed = units(before, action);
    List<Equation> sums = new ArrayList<>();
    for (int i = 0; i < old.size(); i++) {
      Unit unit = old.get(i);
      if (old.size() <= 2 || unit.taken == 1) {
        double trace = credited.get(i).trace;
        Map<String, Double> choice = Map.of("D", unit.trace, "a", unit.taken, "p", unit.chance);
        sums.add(Equation.of("D", "{D} + ({a} − {p})", choice, trace).about(unit.name));
        Map<String, Double> all = new HashMap<>(terms);
        all.putAll(Map.of("W", unit.weight, "D", trace));
        sums.add(
            Equation.of("W", "{W} + " + step + " × {D}", all, climbed.get(i).weight)
                .about(unit.name));
      }
    }
    return sums;
  }

  Policy policy();

  void restore(Policy policy);
}
