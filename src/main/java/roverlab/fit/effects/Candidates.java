package roverlab.fit.effects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roverlab.fit.effects.Sums.Gain;

/** Every term that the rows allow, and a short list of those worth a closer look. */
final class Candidates {
  static final int LONGEST_DELAY = 10;
  private static final int LONGEST_CURVED_DELAY = 5;
  private static final int ROWS_PER_DELAY = 5;
  private static final int ROWS_PER_PIECE = 7;
  private static final int ROWS_PER_TREND_PIECE = 20;
  static final int LEAST_ROWS_FOR_TREND = 10;

  /** Up to this many sensors, every line is on the short list. */
  private static final int MOST_LINES = 48;

  /** So many terms are listed even without evidence: one may have it beside the others. */
  private static final int LONG_SHOTS = 12;

  private static final int MOST_COLUMNS = 360;

  /** Products tried times rows. Past it, the likeliest sensors are paired. */
  private static final double MOST_PRODUCT_CELLS = 4e7;

  /** Rows times the square of all curves' columns. */
  private static final double MOST_CURVE_WORK = 4e8;

  private static final int MOST_TWINS = 3;
  private static final double TWIN_CORRELATION = 0.7;

  private record Offer(Term term, double evidence) {}

  private final Rows rows;
  private final Timing timing;
  private final Evidence evidence;
  private final Map<Integer, int[]> twins = new HashMap<>();

  /** Those that may be named. */
  private final int[] sensors;

  Candidates(Rows rows, Timing timing, int[] sensors, Evidence evidence) {
    this.rows = rows;
    this.timing = timing;
    this.sensors = sensors;
    this.evidence = evidence;
  }

  /** The model's own terms, those that could replace them, and the best for what it leaves. */
  Set<Term> shortList(List<Term> model, Whitened data, float[] unexplained) {
    Set<Term> listed = new LinkedHashSet<>();
    if (timing != Timing.INDEPENDENT && rows.count() >= LEAST_ROWS_FOR_TREND) {
      int pieces = rows.count() / ROWS_PER_TREND_PIECE;
      // The filter cannot reach from one stretch to the next, so the trend must be finer.
      boolean sampled = rows.starts.length > 2 && pieces >= 27;
      listed.add(Term.trend(sampled ? 27 : pieces >= 9 ? 9 : pieces >= 3 ? 3 : 1));
    }
    if (sensors.length <= MOST_LINES) {
      Arrays.stream(sensors).mapToObj(Term::line).forEach(listed::add);
    }
    listed.addAll(model);
    List<Term> wanted = new ArrayList<>(promising(model, data, unexplained));
    for (Term term : model) {
      wanted.add(term.kind() == Term.Kind.CURVE ? Term.curve(term.sensor(), term.lag(), 1) : term);
      for (int sensor : new int[] {term.sensor(), term.partner()}) {
        Arrays.stream(twins.computeIfAbsent(sensor, this::twinsOf))
            .filter(twin -> !term.uses(twin))
            .forEach(twin -> wanted.add(term.with(sensor, twin)));
      }
    }
    int columns = listed.stream().mapToInt(rows::width).sum();
    for (Term term : wanted) {
      if (columns < MOST_COLUMNS && listed.add(term)) {
        columns += rows.width(term);
      }
    }
    return listed;
  }

  /** Judges each by itself, which is quick. Of one reading's curves, only the best goes on. */
  private List<Term> promising(List<Term> model, Whitened data, float[] unexplained) {
    double total = Sums.dot(unexplained, unexplained);
    if (total <= Model.EXACT * Sums.dot(data.reward, data.reward)) {
      return List.of();
    }
    List<Offer> offers = new ArrayList<>();
    Comparator<Offer> bestFirst = Comparator.comparingDouble(offer -> -offer.evidence);
    for (int sensor : sensors) {
      for (int lag : lags()) {
        shapes(sensor, lag, model).stream()
            .map(term -> offer(term, data, unexplained, total))
            .min(bestFirst)
            .ifPresent(offers::add);
        if (lag <= 0 && rows.sensors[sensor].hasGaps) {
          offers.add(offer(Term.gap(sensor, lag), data, unexplained, total));
        }
      }
    }
    int[] paired = toPair(model, data, unexplained);
    for (int i = 0; i < paired.length; i++) {
      for (int j = 0; j < i; j++) {
        offers.add(offer(Term.product(paired[i], paired[j]), data, unexplained, total));
      }
    }
    offers.sort(bestFirst);
    int finest = finestAfforded(model, offers);
    return IntStream.range(0, Math.min(offers.size(), MOST_COLUMNS))
        .filter(rank -> rank < LONG_SHOTS || offers.get(rank).evidence > 0)
        .mapToObj(rank -> offers.get(rank).term)
        .map(term -> term.pieces() > finest ? Term.curve(term.sensor(), term.lag(), finest) : term)
        .toList();
  }

  /** The work grows with the square of the columns, so many curves in many rows are coarser. */
  private int finestAfforded(List<Term> model, List<Offer> offers) {
    long curves =
        Stream.concat(
                model.stream(), offers.stream().filter(each -> each.evidence > 0).map(Offer::term))
            .filter(term -> term.pieces() > 1)
            .map(term -> Term.curve(term.sensor(), term.lag(), 1))
            .distinct()
            .count();
    double columns = Math.sqrt(MOST_CURVE_WORK / rows.count());
    return curves * 27 <= columns ? 27 : curves * 9 <= columns ? 9 : 3;
  }

  private Offer offer(Term term, Whitened data, float[] unexplained, double total) {
    Gain gain = Sums.gain(data.columns(term), unexplained);
    double left = Math.max(total - gain.squares(), Model.EXACT * total);
    return new Offer(term, evidence.of(term, gain, left, data.count() - 1 - gain.columns()));
  }

  private int[] lags() {
    return timing == Timing.INDEPENDENT
        ? new int[] {0}
        : IntStream.rangeClosed(
                timing == Timing.ACTIONS && rows.count() >= LEAST_ROWS_FOR_TREND ? -1 : 0,
                Math.clamp(rows.count() / ROWS_PER_DELAY - 1, 0, LONGEST_DELAY))
            .boxed()
            .sorted(Comparator.comparingInt(Math::abs))
            .mapToInt(lag -> lag)
            .toArray();
  }

  /** The finest curves are tried only in place of a coarser one. */
  private List<Term> shapes(int sensor, int lag, List<Term> model) {
    int finest = lag <= 0 ? 9 : lag <= LONGEST_CURVED_DELAY ? 3 : 1;
    int known = 0;
    for (Term term : model) {
      known = term.contains(Term.curve(sensor, lag, 1)) ? term.pieces() : known;
    }
    List<Term> shapes = new ArrayList<>();
    int width = 0;
    for (int pieces : Readings.PIECES) {
      Term term = Term.curve(sensor, lag, pieces);
      boolean enoughRows = pieces == 1 || rows.width(term) * ROWS_PER_PIECE <= rows.count();
      boolean wanted = pieces > known && pieces <= Math.max(finest, 3 * known);
      if (rows.width(term) > width && enoughRows && wanted) {
        shapes.add(term);
      }
      width = rows.width(term);
    }
    return shapes;
  }

  /** A sensor in a product leaves a trace by itself: more is unexplained where it is large. */
  private int[] toPair(List<Term> model, Whitened data, float[] unexplained) {
    int most = (int) Math.sqrt(2 * MOST_PRODUCT_CELLS / rows.count());
    if (sensors.length <= most) {
      return sensors;
    }
    double[] trace = new double[rows.sensors.length];
    for (int sensor : sensors) {
      float[] values = data.columns(Term.line(sensor))[0];
      double both = 0;
      for (int i = 0; i < values.length; i++) {
        both += Math.abs(values[i] * unexplained[i]);
      }
      double size = IntStream.range(0, values.length).mapToDouble(i -> Math.abs(values[i])).sum();
      boolean named = model.stream().anyMatch(term -> term.uses(sensor));
      trace[sensor] = named ? Double.MAX_VALUE : size > 0 ? both / size : 0;
    }
    return largest(trace, 0, most);
  }

  private int[] twinsOf(int sensor) {
    double[] likeness = new double[rows.sensors.length];
    for (int other : sensors) {
      rows.checkpoint();
      likeness[other] =
          other == sensor
              ? 0
              : Math.abs(rows.sensors[sensor].correlation(rows.sensors[other], rows.places));
    }
    return largest(likeness, TWIN_CORRELATION, MOST_TWINS);
  }

  private int[] largest(double[] scores, double above, int count) {
    return Arrays.stream(sensors)
        .filter(sensor -> scores[sensor] > above)
        .boxed()
        .sorted(Comparator.comparingDouble(sensor -> -scores[sensor]))
        .limit(count)
        .mapToInt(sensor -> sensor)
        .toArray();
  }
}
