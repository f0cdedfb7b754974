package roverlab.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a learner's update. The result is what the learner really came to: nothing here
 * computes it.
 *
 * @param of the value's name, where a step has sums for several
 * @param rule such as {@code Q + α × (r − Q)}
 * @param numbers the same with the terms filled in, and the result
 */
public record Equation(
    String symbol,
    @Nullable String of,
    String rule,
    String numbers,
    Map<String, Double> terms,
    double result) {
  private static final Pattern TERM = Pattern.compile("\\{([^}]+)}");
  private static final MathContext SHOWN = new MathContext(4);

  /** {@code rule} has each term's name in braces. Terms that it does not use are dropped. */
  public static Equation of(String symbol, String rule, Map<String, Double> terms, double result) {
    Map<String, Double> used = new LinkedHashMap<>();
    String filled =
        TERM.matcher(rule)
            .replaceAll(
                term ->
                    shown(Objects.requireNonNull(used.computeIfAbsent(term.group(1), terms::get))));
    String tidy = filled.replace("− −", "+ ").replace("+ −", "− ");
    return new Equation(
        symbol,
        null,
        TERM.matcher(rule).replaceAll("$1"),
        tidy + " = " + shown(result),
        used,
        result);
  }

  /**
   * A value's move towards a reward and what follows it.
   *
   * @param next null where nothing follows, or γ is 0
   */
  public static Equation towardsTarget(
      double old,
      double alpha,
      double reward,
      double gamma,
      String nextName,
      @Nullable Double next,
      double result) {
    Map<String, Double> terms =
        new HashMap<>(Map.of("Q", old, "α", alpha, "r", reward, "γ", gamma));
    terms.put(nextName, Objects.requireNonNullElse(next, 0.0));
    String ahead = next == null ? "" : " + {γ} × {" + nextName + "}";
    return of("Q", "{Q} + {α} × ({r}" + ahead + " − {Q})", terms, result);
  }

  public Equation about(String name) {
    return new Equation(symbol, name, rule, numbers, terms, result);
  }

  private static String shown(double value) {
    if (!Double.isFinite(value)) {
      return String.valueOf(value);
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(SHOWN).stripTrailingZeros();
    boolean plain = Math.abs(rounded.scale()) < 10;
    return (plain ? rounded.toPlainString() : rounded.toString()).replace('-', '−');
  }
}
