package roverlab.study.statistics;

/**
 * An arm's total minus the baseline's.
 *
 * @param total with its own 95% interval, which knows nothing of the other arms
 * @param paired run against run on the seeds that both have, which takes out the luck of the world;
 *     otherwise the interval is Welch's
 * @param real whether it holds at 5% after correcting for the number of arms
 */
public record Difference(Interval total, boolean paired, boolean real) {}
