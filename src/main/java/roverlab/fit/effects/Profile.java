package roverlab.fit.effects;

/**
 * One row of the data, for a plot of a sensor's effect.
 *
 * @param reading NaN where it is missing
 * @param reward the reward, less what the other sensors explain
 * @param low the fitted effect at this reading, where the strongest partner is low
 * @param high the same where it is high; equal to {@code low} without a partner
 */
public record Profile(double reading, double reward, double low, double high) {}
