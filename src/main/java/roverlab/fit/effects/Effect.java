package roverlab.fit.effects;

import java.util.List;

/**
 * What one sensor was shown to do.
 *
 * @param importance the variance of its effect, relative to the largest sensor's
 * @param lag the delay of its strongest part, in rows; -1 for the next row
 * @param partners the sensors with which it has a joint effect
 * @param whenMissing whether a missing reading has an effect of its own
 */
public record Effect(
    double importance, int lag, Shape shape, List<Integer> partners, boolean whenMissing) {
  /** How the reward follows the sensor by itself. */
  public enum Shape {
    RISING,
    FALLING,
    CURVED,
    /** It does so only with a partner, or by its missing readings. */
    NONE
  }
}
