package roverlab.fit.effects;

/**
 * One way in which the reward may depend on a sensor.
 *
 * @param lag how many rows earlier the sensor is read; -1 for the next row
 * @param pieces how many straight pieces a curve has; 1 for a line and for the other kinds
 * @param partner the other sensor of a product; otherwise the same sensor
 */
record Term(Kind kind, int sensor, int lag, int pieces, int partner) {
  enum Kind {
    CURVE,
    PRODUCT,
    /** Whether the reading is missing. */
    GAP,
    /** A curve of the row's position: slow change that is no sensor's doing. */
    TREND
  }

  static Term curve(int sensor, int lag, int pieces) {
    return new Term(Kind.CURVE, sensor, lag, pieces, sensor);
  }

  static Term line(int sensor) {
    return curve(sensor, 0, 1);
  }

  static Term product(int one, int other) {
    return new Term(Kind.PRODUCT, Math.min(one, other), 0, 1, Math.max(one, other));
  }

  static Term gap(int sensor, int lag) {
    return new Term(Kind.GAP, sensor, lag, 1, sensor);
  }

  static Term trend(int pieces) {
    return new Term(Kind.TREND, -1, 0, pieces, -1);
  }

  boolean uses(int some) {
    return sensor == some || partner == some;
  }

  /** Whether it can take any shape that the other can. */
  boolean contains(Term other) {
    return equals(other)
        || (kind == Kind.CURVE
            && other.kind == kind
            && other.sensor == sensor
            && other.lag == lag
            && other.pieces <= pieces);
  }

  /** The same shape, with another sensor in one's place. */
  Term with(int replaced, int by) {
    return kind == Kind.PRODUCT
        ? product(by, sensor == replaced ? partner : sensor)
        : new Term(kind, by, lag, pieces, by);
  }
}
