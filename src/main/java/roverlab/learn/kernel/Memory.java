package roverlab.learn.kernel;

import java.util.ArrayList;
import java.util.List;
import roverlab.core.Rng;

/** The remembered visits and the fit to them, which is rebuilt from time to time as they grow. */
final class Memory {
  /** A rebuild keeps this many visits, and the next follows before there are the most. */
  private static final int KEPT_ROWS = 3600;

  private static final int LONGEST_WAIT = 600;
  static final int MOST_ROWS = KEPT_ROWS + LONGEST_WAIT + 2 * Regression.MOST_CENTRES;

  /** Visits are forgotten in stretches, since a return runs along consecutive steps. */
  private static final int STRETCH = 50;

  /** The other centres are left for places first met after a rebuild. */
  private static final int BUILT_CENTRES = Regression.MOST_CENTRES * 4 / 5;

  /** A new centre takes a pass over the visits. One step's passes cover about this many. */
  private static final int ROWS_A_STEP = 6000;

  static final int SETTLING_SOLVES = 6;

  private final Rng rng;
  private Regression fit;

  /** Built a few centres a step, while {@link #fit} goes on deciding. */
  private Regression next;

  private boolean building;
  private int wait = 8;
  private double farAway = Regression.SAME_PLACE;

  Memory(Kernel kernel, int actions, Rng rng) {
    this.rng = rng;
    fit = new Regression(kernel, actions);
    next = new Regression(kernel, actions);
  }

  Regression fit() {
    return fit;
  }

  void add(Visit visit, Relevance relevance, double optimism) {
    fit.add(visit);
    double far = fit.centres < BUILT_CENTRES ? Regression.SAME_PLACE : farAway;
    if (fit.centres < Regression.MOST_CENTRES && fit.nearest(fit.lastRow()) > far) {
      fit.addCentre(fit.lastRow());
    }
    if (building) {
      next.add(visit);
    } else if (--wait <= 0 || fit.visits.size() >= KEPT_ROWS + LONGEST_WAIT) {
      next.reset(thinned(fit.visits), relevance.kernel(fit.visits));
      building = true;
      wait = Math.min(LONGEST_WAIT, fit.visits.size() / 4 + 8);
    }
    if (building) {
      build(optimism);
    }
  }

  /** Whether a stored memory leaves room to rebuild it. */
  static boolean canResume(int rows) {
    return rows <= MOST_ROWS - Regression.MOST_CENTRES;
  }

  private void build(double optimism) {
    // Only a memory that was stored half way through a rebuild can run out of room.
    boolean full = !canResume(fit.visits.size() + 2);
    for (int left = full ? BUILT_CENTRES : 1 + ROWS_A_STEP / next.visits.size();
        left > 0 && building;
        left--) {
      building = next.addFarCentre(rng) && next.centres < BUILT_CENTRES;
    }
    if (building) {
      return;
    }
    for (int i = 0; i < SETTLING_SOLVES; i++) {
      next.solve(optimism);
    }
    Regression old = fit;
    fit = next;
    next = old;
    double sum = 0;
    for (int row = 0; row < fit.visits.size(); row++) {
      sum += fit.nearest(row);
    }
    farAway = Math.max(Regression.SAME_PLACE, 3 * sum / fit.visits.size());
  }

  /**
   * Forgets the more ordinary of two random stretches, again and again. So a rare lesson, such as
   * how to find a lost line, outlasts the routine.
   */
  private List<Visit> thinned(List<Visit> visits) {
    List<Visit> kept = new ArrayList<>(visits);
    double usual = Vectors.mean(kept.stream().mapToDouble(visit -> visit.target).toArray());
    while (kept.size() > KEPT_ROWS) {
      List<Visit> one = oldStretch(kept);
      List<Visit> other = oldStretch(kept);
      (oddness(one, usual) <= oddness(other, usual) ? one : other).clear();
    }
    return kept;
  }

  private List<Visit> oldStretch(List<Visit> visits) {
    int from = STRETCH * rng.nextInt((visits.size() - LONGEST_WAIT) / STRETCH);
    return visits.subList(from, from + STRETCH);
  }

  private static double oddness(List<Visit> stretch, double usualTarget) {
    double sum = 0;
    for (Visit visit : stretch) {
      sum += Math.abs(visit.target - usualTarget);
    }
    return sum;
  }
}
