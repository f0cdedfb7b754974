package roverlab.core;

/**
 * One sensor as learners see it.
 *
 * @param levels its level runs from 0 to one less than this
 * @param low the least raw value that it can give
 * @param high the greatest, but for noise
 * @param noise the standard deviation of the noise that a simulator adds to its raw value
 */
public record Sensor(String name, int levels, double low, double high, double noise) {
  public static final int MOST_LEVELS = 100;

  public Sensor(String name, int levels, double low, double high) {
    this(name, levels, low, high, 0);
  }

  /** No raw value is greater, noise included. */
  public double greatest() {
    return high + Gaussian.LARGEST * noise;
  }
}
