package roverlab.core;

import java.util.Arrays;
import java.util.Map;

/** All that a learner has learned, as named tables of exact, finite numbers. */
public record Policy(Map<String, double[]> tables) {
  public static final Policy EMPTY = new Policy(Map.of());

  public static Refusal misfit() {
    return Refusal.badInput(
        Text.of("The stored policy was learned with other sensors or actions."));
  }

  public double[] table(String name) {
    double[] table = tables.get(name);
    if (table == null) {
      throw Refusal.badInput(Text.of("The stored policy has no table named {0}.", name));
    }
    return table;
  }

  /** Refuses what no learner could act on: it would silently take its first action for ever. */
  public void requireFinite() {
    tables.keySet().forEach(name -> requireWithin(name, -Double.MAX_VALUE, Double.MAX_VALUE));
  }

  public void requireWithin(String name, double least, double most) {
    if (!Arrays.stream(table(name)).allMatch(value -> value >= least && value <= most)) {
      throw Refusal.badInput(
          Text.of("The stored policy is damaged: its table {0} holds an impossible number.", name));
    }
  }

  /** Fills {@code target} from the table of that name, which must be as long. */
  public void copyInto(String name, double[] target) {
    double[] table = table(name);
    if (table.length != target.length) {
      throw misfit();
    }
    System.arraycopy(table, 0, target, 0, table.length);
  }

  public boolean sameAs(Policy other) {
    return tables.keySet().equals(other.tables.keySet())
        && tables.keySet().stream().allMatch(name -> Arrays.equals(table(name), other.table(name)));
  }
}
