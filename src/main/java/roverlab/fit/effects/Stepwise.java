package roverlab.fit.effects;

import java.util.List;
import java.util.function.Predicate;

/** Chooses terms from a pool, adding the best and dropping the worst until none should move. */
final class Stepwise {
  /** Of two choices that do equally well but for rounding, the earlier stands. */
  private static final double TIE = 1e-3;

  /** Every term of two rival models has passed its test, so the better fit counts for more. */
  static final double COST_SHARE = 0.5;

  /** In a larger model, no term is tried for replacement. */
  private static final int MOST_TERMS_SWAPPED = 12;

  private final Evidence evidence;
  private final Predicate<Term> allowed;

  Stepwise(Evidence evidence, Predicate<Term> allowed) {
    this.evidence = evidence;
    this.allowed = allowed;
  }

  /**
   * The best from several starts. One start is not enough: a stand-in for two sensors enters before
   * either, and then keeps both out.
   */
  Model best(Pool pool, List<Term> start) {
    Model best = from(Model.of(pool, start.stream().filter(allowed).toList()));
    Model lines = best;
    for (Term term : pool.terms) {
      if (term.equals(Term.line(term.sensor())) && allowed.test(term) && !lines.covers(term)) {
        lines = Evidence.isEnough(lines.spareRows() - 1, lines) ? lines.plus(term) : lines;
      }
    }
    best = better(best, from(lines));
    for (Term term : best.terms.size() <= MOST_TERMS_SWAPPED ? best.terms : List.<Term>of()) {
      Stepwise others = new Stepwise(evidence, allowed.and(other -> !other.equals(term)));
      best = better(best, from(others.from(best.without(term::equals))));
    }
    return best;
  }

  private Model better(Model known, Model other) {
    int rows = known.pool.data.count();
    return evidence.cost(other, rows, COST_SHARE) < evidence.cost(known, rows, COST_SHARE) - TIE
        ? other
        : known;
  }

  private Model from(Model start) {
    // Without a limit, adding and dropping could go round for ever.
    return from(start, start.pool.terms.size());
  }

  Model from(Model start, int mostAdded) {
    Model model = pruned(start);
    for (int step = 0; step < mostAdded; step++) {
      Term best = null;
      double most = 0;
      for (Term term : model.pool.terms) {
        if (term.kind() != Term.Kind.TREND && allowed.test(term) && !model.covers(term)) {
          double offered = evidence.forAdding(model, term);
          if (offered > most + TIE) {
            best = term;
            most = offered;
          }
        }
      }
      if (best == null) {
        break;
      }
      model = pruned(model.plus(best));
    }
    return model;
  }

  private Model pruned(Model start) {
    Model model = start;
    while (true) {
      Term worst = null;
      double least = 0;
      for (Term term : model.terms) {
        double held = evidence.forKeeping(model, term);
        if (held < least) {
          worst = term;
          least = held;
        }
      }
      if (worst == null) {
        return model;
      }
      model = model.without(worst::equals);
    }
  }
}
