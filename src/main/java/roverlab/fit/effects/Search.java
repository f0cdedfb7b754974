package roverlab.fit.effects;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import roverlab.core.Rng;

/**
 * Finds the terms that a reward depends on. What they leave unexplained decides how the rows are
 * whitened, and the whitened rows decide the terms, so the two are found in turn. It starts with no
 * terms: a sensor must then show more than that it drifts as the reward does.
 */
public final class Search {
  private static final int MOST_ROUNDS = 6;

  /** Two sensors that correlate within this of 1 are the same but for units and rounding. */
  private static final double SAME = 1e-11;

  /** A fit that leaves less than this share of the variance is a formula, and no coincidence. */
  private static final double FORMULA = 1e-6;

  /** By how much slow terms found with no filter must cost less, as drift flatters them. */
  private static final double MARGIN = 8;

  private final Rows rows;
  private final Timing timing;
  private final int[] originals;
  private final Evidence evidence;
  private final Candidates candidates;

  /**
   * Searches the rows of a sample that are {@code used}.
   *
   * @param checkpoint called between short pieces of work; it throws to stop the search
   */
  public static Effects of(Sample sample, IntPredicate used, Timing timing, Runnable checkpoint) {
    int[] places =
        IntStream.range(0, sample.weight.length)
            .filter(row -> sample.weight[row] > 0 && used.test(row))
            .toArray();
    Rows rows = Rows.of(sample, places, checkpoint);
    int[] originals = originals(rows);
    Effects effects = new Search(rows, timing, originals).run();
    if (timing != Timing.INDEPENDENT && Arrays.stream(rows.sensors).anyMatch(each -> each.steady)) {
      if (!effects.drifting().isEmpty() || rows.count() < Candidates.LEAST_ROWS_FOR_TREND) {
        Effects untimed = new Search(rows, Timing.INDEPENDENT, originals).run();
        return untimed.explained() > 1 - FORMULA ? untimed : effects;
      }
    }
    return effects;
  }

  private Search(Rows rows, Timing timing, int[] originals) {
    this.rows = rows;
    this.timing = timing;
    this.originals = originals;
    int[] sensors =
        IntStream.range(0, originals.length)
            .filter(sensor -> originals[sensor] == sensor)
            .filter(sensor -> rows.sensors[sensor].deviation > 0 || rows.sensors[sensor].hasGaps)
            .filter(sensor -> timing == Timing.INDEPENDENT || !rows.sensors[sensor].steady)
            .toArray();
    this.evidence = new Evidence(sensors.length, rows.count());
    this.candidates = new Candidates(rows, timing, sensors, evidence);
  }

  /** Only sensors with about the same product with a random column need be compared in full. */
  private static int[] originals(Rows rows) {
    int[] originals = new int[rows.sensors.length];
    double[] marks = new double[originals.length];
    for (int sensor = 0; sensor < originals.length; sensor++) {
      rows.checkpoint();
      Readings readings = rows.sensors[sensor];
      for (int row : rows.places) {
        marks[sensor] += readings.standard(row) * (Rng.unit(Rng.hash(1, row)) - 0.5);
      }
      marks[sensor] = Math.abs(marks[sensor]) / Math.sqrt(rows.count());
      originals[sensor] = sensor;
      for (int earlier = 0; earlier < sensor && originals[sensor] == sensor; earlier++) {
        if (readings.deviation > 0
            && Math.abs(marks[sensor] - marks[earlier]) < 1e-5
            && Math.abs(readings.correlation(rows.sensors[earlier], rows.places)) > 1 - SAME) {
          originals[sensor] = earlier;
        }
      }
    }
    return originals;
  }

  /**
   * A filter that foretells the reward also hides a sensor that is as easy to foretell, such as a
   * smooth wave. So a second search starts with no filter, and stands if it ends better.
   */
  private Effects run() {
    Model none = Model.of(new Pool(Whitened.unfiltered(rows), List.of()), List.of());
    Model first = improved(none, timing != Timing.INDEPENDENT);
    Model best = first.terms.isEmpty() ? first : settled(first);
    if (best.pool.data.means() > 0 && !best.isExact()) {
      Model other = settled(improved(best, false));
      best = isBetter(other, best) ? other : best;
    }
    return new Effects(best, evidence, timing, originals);
  }

  private boolean isBetter(Model other, Model best) {
    Whitened plain = Whitened.unfiltered(rows);
    boolean slow = other.terms.stream().filter(term -> !best.covers(term)).anyMatch(plain::isSlow);
    double share = slow ? 1 : Stepwise.COST_SHARE;
    return evidence.cost(other, rows.count(), share) + (slow ? MARGIN : 0)
        < evidence.cost(best, rows.count(), share);
  }

  private Model settled(Model start) {
    Model model = start;
    Set<Set<Term>> seen = new HashSet<>();
    while (seen.size() < MOST_ROUNDS && seen.add(Set.copyOf(model.terms))) {
      model = improved(model, timing != Timing.INDEPENDENT && !model.isExact());
    }
    return model;
  }

  private Model improved(Model last, boolean filtered) {
    Rows known = rows.knowing(last.terms);
    double[] unexplained = unexplained(last, known);
    Whitened data = filtered ? Whitened.fittedTo(known, unexplained) : Whitened.unfiltered(known);
    Pool pool = new Pool(data, candidates.shortList(last.terms, data, data.of(unexplained)));
    Set<Term> fragile = new HashSet<>();
    Stepwise stepwise = new Stepwise(evidence, term -> !fragile.contains(term));
    while (true) {
      Model model = stepwise.best(pool, last.terms);
      Optional<Term> failure = new Robustness(model, evidence).firstFailure();
      if (failure.isEmpty()) {
        return model;
      }
      fragile.add(failure.get());
    }
  }

  /** The reward less the sensors' terms. The trend stays in it, for the filter to allow for. */
  static double[] unexplained(Model model, Rows rows) {
    double[] left = rows.reward();
    double[] negated = Arrays.stream(model.coefficients()).map(value -> -value).toArray();
    model.terms.forEach(term -> rows.add(term, model.part(term, negated), left));
    return left;
  }
}
