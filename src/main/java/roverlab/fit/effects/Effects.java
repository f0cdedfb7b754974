package roverlab.fit.effects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import roverlab.fit.effects.Sums.Gain;

/** What a search found, in the rows as they were logged. */
public final class Effects {
  /** A slow sensor is said to drift with the reward if it seems to explain this share. */
  private static final double LEAST_DRIFT_SHARE = 0.02;

  /** An effect this many standard errors past the threshold is found four times in five. */
  private static final double POWER = 0.84;

  /** A curve counts as rising or falling if it correlates this well with a line. */
  private static final double STRAIGHT = 0.95;

  /** A curve under this share of its sensor's strongest term is not described. */
  private static final double MINOR = 0.05;

  /** The standard errors that a correlation may have by chance. */
  private static final double CHANCE_ERRORS = 2.5;

  /** A curve through few rows takes up much of their drift, so less of it must be left. */
  private static final double MOST_BY_CHANCE = 0.25;

  private final Model model;
  private final Rows rows;
  private final Evidence evidence;
  private final Timing timing;
  private final int[] originals;
  private final double[] coefficients;
  private final double[] unexplained;
  private final Map<Term, Double> variances = new HashMap<>();
  private final Map<Integer, Effect> named = new HashMap<>();

  Effects(Model model, Evidence evidence, Timing timing, int[] originals) {
    this.model = model;
    this.rows = model.pool.data.rows.knowing(model.terms);
    this.evidence = evidence;
    this.timing = timing;
    this.originals = originals;
    this.coefficients = model.coefficients();
    this.unexplained = Search.unexplained(model, rows);
    model.terms.forEach(term -> variances.put(term, rows.variance(sum(term::equals))));
    int[] sensors = model.sensors();
    double[] sizes =
        Arrays.stream(sensors).mapToDouble(s -> rows.variance(sum(term -> term.uses(s)))).toArray();
    double largest = Arrays.stream(sizes).max().orElse(0);
    for (int i = 0; i < sensors.length && largest > 0; i++) {
      named.put(sensors[i], describe(sensors[i], sizes[i] / largest));
    }
  }

  private double[] sum(Predicate<Term> which) {
    double[] sum = new double[rows.count()];
    model.terms.stream()
        .filter(which)
        .forEach(term -> rows.add(term, model.part(term, coefficients), sum));
    return sum;
  }

  private Optional<Term> strongest(Predicate<Term> which) {
    return model.terms.stream().filter(which).max(Comparator.comparingDouble(this::variance));
  }

  private double variance(Term term) {
    return Objects.requireNonNull(variances.get(term));
  }

  private Effect describe(int sensor, double importance) {
    List<Term> own = model.terms.stream().filter(term -> term.uses(sensor)).toList();
    Term main = strongest(own::contains).orElseThrow();
    int lag = main.lag();
    return new Effect(
        importance,
        lag,
        strongest(term -> term.contains(Term.curve(sensor, lag, 1)))
            .filter(term -> variance(term) >= MINOR * variance(main))
            .map(this::shape)
            .orElse(Effect.Shape.NONE),
        own.stream()
            .filter(term -> term.kind() == Term.Kind.PRODUCT)
            .map(term -> term.sensor() == sensor ? term.partner() : term.sensor())
            .sorted()
            .toList(),
        own.stream().anyMatch(term -> term.kind() == Term.Kind.GAP));
  }

  private Effect.Shape shape(Term curve) {
    Whitened plain = Whitened.unfiltered(rows);
    float[] line = plain.columns(Term.curve(curve.sensor(), curve.lag(), 1))[0];
    float[] effect = plain.of(sum(curve::equals));
    double correlation =
        Sums.dot(line, effect) / Math.sqrt(Sums.dot(line, line) * Sums.dot(effect, effect));
    return correlation > STRAIGHT
        ? Effect.Shape.RISING
        : correlation < -STRAIGHT ? Effect.Shape.FALLING : Effect.Shape.CURVED;
  }

  /** Empty for a sensor that is not shown to matter. */
  public Optional<Effect> of(int sensor) {
    return Optional.ofNullable(named.get(sensor));
  }

  /** The first sensor that reads the same in any units: itself, unless it is a duplicate. */
  public int original(int sensor) {
    return originals[sensor];
  }

  /** The share of the reward's variance that the named sensors account for. */
  public double explained() {
    double total = rows.variance(rows.reward());
    return named.isEmpty() ? 0 : Math.clamp(1 - rows.variance(unexplained) / total, 0, 1);
  }

  /** The share of the variance that one more line must explain, to be found four times in five. */
  public double detectable() {
    double errors = Math.sqrt(evidence.needed(Term.line(0), 1, 1)) + POWER;
    double share = -StrictMath.expm1(-errors * errors / Math.max(1e-9, model.spareRows() - 1.5));
    return share * (1 - explained());
  }

  /** Whether what is left unexplained follows its last value no more than chance would. */
  public boolean leavesNoDrift() {
    double mean = rows.mean(unexplained);
    double both = 0;
    double squares = StrictMath.pow(unexplained[0] - mean, 2);
    for (int row = 1; row < unexplained.length; row++) {
      both += (unexplained[row] - mean) * (unexplained[row - 1] - mean);
      squares += StrictMath.pow(unexplained[row] - mean, 2);
    }
    return both
        <= squares * Math.min(MOST_BY_CHANCE, CHANCE_ERRORS / Math.sqrt(unexplained.length));
  }

  public List<StandIn> standIns() {
    return StandIn.of(model, evidence);
  }

  /** Slow sensors that would be named if the rows were independent, and are not. */
  public List<Integer> drifting() {
    List<Integer> drifting = new ArrayList<>();
    Whitened plain = Whitened.unfiltered(rows);
    float[] left = plain.of(unexplained.clone());
    double total = Sums.dot(left, left);
    double least = LEAST_DRIFT_SHARE * Sums.dot(plain.reward, plain.reward);
    for (int sensor = 0; timing != Timing.INDEPENDENT && sensor < originals.length; sensor++) {
      if (!named.containsKey(sensor)
          && originals[sensor] == sensor
          && plain.isSlow(Term.line(sensor))) {
        for (Term term : List.of(Term.line(sensor), Term.curve(sensor, 0, 3))) {
          Gain gain = Sums.gain(plain.columns(term), left);
          double rest = Math.max(total - gain.squares(), Model.EXACT * total);
          if (gain.squares() > least && evidence.of(term, gain, rest, model.spareRows()) > 0) {
            drifting.add(sensor);
            break;
          }
        }
      }
    }
    return drifting;
  }

  /** The partner whose low and high readings a named sensor's profile is drawn for. */
  public Optional<Integer> strongestPartner(int sensor) {
    return strongestProduct(sensor)
        .map(term -> term.sensor() == sensor ? term.partner() : term.sensor());
  }

  private Optional<Term> strongestProduct(int sensor) {
    return strongest(term -> term.kind() == Term.Kind.PRODUCT && term.uses(sensor));
  }

  /** Rows evenly spread over a named sensor's readings, from the least; missing ones are last. */
  public List<Profile> profile(int sensor, int most) {
    int lag = of(sensor).orElseThrow().lag();
    Optional<Term> product = strongestProduct(sensor);
    double[] own =
        sum(term -> term.uses(sensor) && term.lag() == lag && term.kind() != Term.Kind.PRODUCT);
    double[] joint = sum(term -> product.isPresent() && product.get().equals(term));
    double level = rows.mean(rows.reward()) - rows.mean(own) - rows.mean(joint);
    double offset = level - rows.mean(unexplained);
    double slope = product.map(term -> model.part(term, coefficients)[0]).orElse(0.0);
    Readings readings = rows.sensors[sensor];
    int[] read = Arrays.stream(rows.places).map(row -> rows.sample.earlier(row, lag)).toArray();
    List<Integer> order =
        IntStream.range(0, read.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> readings.values[read[i]]))
            .toList();
    int count = Math.min(most, order.size());
    return IntStream.range(0, count)
        .map(rank -> order.get(rank * (order.size() - 1) / Math.max(1, count - 1)))
        .mapToObj(
            i -> {
              // A partner is low or high at one standard deviation from its mean.
              double apart = slope * readings.standard(read[i]);
              return new Profile(
                  readings.values[read[i]],
                  offset + unexplained[i] + own[i] + joint[i],
                  level + own[i] - apart,
                  level + own[i] + apart);
            })
        .toList();
  }
}
