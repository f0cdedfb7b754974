package roverlab.fit.effects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Named sensors, and others that would together do about as well in their place. */
public record StandIn(List<Integer> named, List<Integer> others) {
  /** Others do about as well if they explain this share of what the named ones do. */
  private static final double NEARLY_ALL = 0.95;

  private static final int MOST_OTHERS = 3;
  private static final int MOST_SETS = 3;

  static List<StandIn> of(Model model, Evidence evidence) {
    List<StandIn> found = new ArrayList<>();
    for (int sensor : model.sensors()) {
      List<Integer> tried = new ArrayList<>();
      for (int set = 0; set < MOST_SETS; set++) {
        List<Integer> others =
            replacing(model, List.of(sensor), other -> !tried.contains(other), evidence);
        if (others.isEmpty()) {
          break;
        }
        tried.addAll(others);
        add(new StandIn(List.of(sensor), others), found, model, evidence);
      }
    }
    return found;
  }

  /** Joins it to one with the same others, if they replace the named sensors of both at once. */
  private static void add(StandIn next, List<StandIn> found, Model model, Evidence evidence) {
    for (int i = 0; i < found.size(); i++) {
      List<Integer> both = new ArrayList<>(found.get(i).named);
      both.addAll(next.named);
      if (found.get(i).others.equals(next.others)
          && !replacing(model, both, next.others::contains, evidence).isEmpty()) {
        found.set(i, new StandIn(both, next.others));
        return;
      }
    }
    found.add(next);
  }

  /** The sensors that take the place of these; none if that loses something. */
  private static List<Integer> replacing(
      Model model, List<Integer> named, IntPredicate offered, Evidence evidence) {
    IntPredicate usable =
        sensor -> !named.contains(sensor) && (model.uses(sensor) || offered.test(sensor));
    Model without = model.without(term -> named.stream().anyMatch(term::uses));
    Model instead =
        new Stepwise(evidence, term -> usable.test(term.sensor()) && usable.test(term.partner()))
            .from(without, MOST_OTHERS + 1);
    List<Integer> others =
        Arrays.stream(instead.sensors()).filter(sensor -> !model.uses(sensor)).boxed().toList();
    double regained = without.unexplained() - instead.unexplained();
    boolean asGood =
        regained >= NEARLY_ALL * (without.unexplained() - model.unexplained())
            || model.terms.stream()
                .filter(term -> named.stream().anyMatch(term::uses))
                .allMatch(term -> evidence.forAdding(instead, term) <= 0);
    return asGood && others.size() <= MOST_OTHERS ? others : List.of();
  }
}
