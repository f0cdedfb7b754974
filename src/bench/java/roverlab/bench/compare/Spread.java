package roverlab.bench.compare;

import static roverlab.bench.compare.Replication.percent;
import static roverlab.bench.compare.Replication.share;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import roverlab.core.Rng;

/** What came of each of many settings drawn at random, to say how often and where a claim holds. */
final class Spread<T> {
  static final List<String> COLUMNS = List.of("Holds in", "Least with", "Most with");

  /** One thing that is varied, and its values as JSON. */
  record Factor(String name, List<String> values) {
    Factor(String name, String values) {
      this(name, List.of(values.split(" ")));
    }
  }

  private record Draw<T>(Map<String, String> setting, T result) {}

  private record Level(String name, double holds) {}

  private final List<Factor> factors;
  private final List<Draw<T>> draws = new ArrayList<>();

  /**
   * Draws each factor by itself.
   *
   * @param plan has {@code $name} where each factor's value goes
   */
  Spread(List<Factor> factors, int settings, String plan, Function<String, T> run) {
    this.factors = factors;
    Rng rng = Rng.world(0);
    for (int draw = 0; draw < settings; draw++) {
      Map<String, String> setting = new LinkedHashMap<>();
      String filled = plan;
      for (Factor factor : factors) {
        String value = factor.values.get(rng.nextInt(factor.values.size()));
        setting.put(factor.name, value);
        filled = filled.replace("$" + factor.name, "'" + value + "'");
      }
      draws.add(new Draw<>(setting, run.apply(filled)));
    }
  }

  /** The claim's name, then its {@link #COLUMNS}. */
  List<String> row(String name, Predicate<T> claim) {
    List<Level> levels = new ArrayList<>();
    for (Factor factor : factors) {
      for (String value : factor.values) {
        List<T> results =
            draws.stream()
                .filter(draw -> draw.setting.get(factor.name).equals(value))
                .map(Draw::result)
                .toList();
        levels.add(new Level("`" + factor.name + "` " + value, share(results, claim)));
      }
    }
    levels.sort(Comparator.comparingDouble(Level::holds));
    return List.of(
        name,
        percent(share(draws, draw -> claim.test(draw.result))),
        shown(levels.getFirst()),
        shown(levels.getLast()));
  }

  List<List<String>> factorRows() {
    return factors.stream()
        .map(factor -> List.of("`" + factor.name + "`", String.join(", ", factor.values)))
        .toList();
  }

  private static String shown(Level level) {
    return level.name + " (" + percent(level.holds) + ")";
  }
}
