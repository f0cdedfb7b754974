package roverlab.fit.effects;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Some rows of a sample, and the value of any term in them. */
final class Rows {
  final Sample sample;
  final Readings[] sensors;

  /** Their places in the sample, in rising order. */
  final int[] places;

  /** Where each run of rows from one stretch begins, and last the number of rows. */
  final int[] starts;

  private final Readings position;

  /** Called between short pieces of work. It throws to stop the search. */
  private final Runnable checkpoint;

  static Rows of(Sample sample, int[] places, Runnable checkpoint) {
    Readings[] sensors = new Readings[sample.sensors.length];
    for (int sensor = 0; sensor < sensors.length; sensor++) {
      checkpoint.run();
      sensors[sensor] = new Readings(sample.sensors[sensor], places, sample.stretch);
    }
    Readings position = new Readings(sample.position, places, sample.stretch);
    return new Rows(sample, sensors, position, places, checkpoint);
  }

  private Rows(
      Sample sample, Readings[] sensors, Readings position, int[] places, Runnable checkpoint) {
    this.sample = sample;
    this.sensors = sensors;
    this.position = position;
    this.places = places;
    this.checkpoint = checkpoint;
    this.starts =
        IntStream.rangeClosed(0, places.length)
            .filter(
                i ->
                    i == 0
                        || i == places.length
                        || places[i] / sample.stretch != places[i - 1] / sample.stretch)
            .toArray();
  }

  /**
   * Without the rows at the ends of stretches and episodes, where these terms' delayed readings are
   * unknown.
   */
  Rows knowing(List<Term> terms) {
    int[] lags = terms.stream().mapToInt(Term::lag).distinct().toArray();
    boolean readsOn = Arrays.stream(lags).anyMatch(lag -> lag < 0);
    int[] known =
        Arrays.stream(places)
            .filter(row -> !(readsOn && sample.endsEpisode[row]))
            .filter(
                row -> Arrays.stream(lags).allMatch(lag -> sample.earlier(row, lag) == row - lag))
            .toArray();
    // Episodes of one row leave nothing to read on to.
    return 2 * known.length < places.length
        ? this
        : new Rows(sample, sensors, position, known, checkpoint);
  }

  int count() {
    return places.length;
  }

  void checkpoint() {
    checkpoint.run();
  }

  double[] reward() {
    return Arrays.stream(places).mapToDouble(row -> sample.reward[row]).toArray();
  }

  private Readings readings(Term term) {
    return term.kind() == Term.Kind.TREND ? position : sensors[term.sensor()];
  }

  /** How many columns it has. */
  int width(Term term) {
    return term.pieces() == 1 ? 1 : Math.max(1, readings(term).knots(term.pieces()).length - 1);
  }

  /** Fills in one of a term's columns. A curve has one for each piece, rising from 0 to 1 on it. */
  void fill(Term term, int column, double[] into) {
    checkpoint.run();
    Readings readings = readings(term);
    double[] knots = readings.knots(term.pieces());
    boolean ramp = width(term) > 1;
    double from = ramp ? knots[column] : readings.mean;
    double span = ramp ? knots[column + 1] - from : readings.deviation;
    double slope = span == 0 ? 0 : 1 / span;
    for (int run = 0; run + 1 < starts.length; run++) {
      int first = places[starts[run]] / sample.stretch * sample.stretch;
      int last = first + sample.stretch - 1;
      for (int i = starts[run]; i < starts[run + 1]; i++) {
        int row = Math.max(first, Math.min(last, places[i] - term.lag()));
        into[i] =
            term.kind() == Term.Kind.GAP
                ? (Float.isNaN(readings.values[row]) ? 1 : 0)
                : (readings.filled(row) - from) * slope;
      }
    }
    if (ramp) {
      for (int i = 0; i < places.length; i++) {
        into[i] = Math.min(1, Math.max(0, into[i]));
      }
    } else if (term.kind() == Term.Kind.PRODUCT) {
      Readings partner = sensors[term.partner()];
      for (int i = 0; i < places.length; i++) {
        into[i] *= partner.standard(places[i]);
      }
    }
  }

  /** Adds a term's columns, each times its coefficient. */
  void add(Term term, double[] coefficients, double[] sum) {
    double[] values = new double[places.length];
    for (int column = 0; column < coefficients.length; column++) {
      fill(term, column, values);
      for (int i = 0; i < values.length; i++) {
        sum[i] += coefficients[column] * values[i];
      }
    }
  }

  /** The mean over the whole log, for which each row stands by its weight. */
  double mean(double[] values) {
    double sum = 0;
    double weights = 0;
    for (int i = 0; i < values.length; i++) {
      sum += sample.weight[places[i]] * values[i];
      weights += sample.weight[places[i]];
    }
    return sum / weights;
  }

  double variance(double[] values) {
    double mean = mean(values);
    return mean(Arrays.stream(values).map(value -> (value - mean) * (value - mean)).toArray());
  }
}
