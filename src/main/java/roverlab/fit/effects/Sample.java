package roverlab.fit.effects;

/** Rows held in memory, as stretches of consecutive ones: a whole log, or parts of a long one. */
public final class Sample {
  /** By sensor, then by row. NaN is a missing reading. */
  public final float[][] sensors;

  public final float[] reward;

  /** Where each row stands in the log. */
  public final float[] position;

  /** How many rows of the log each stands for; 0 for a place that holds no row. */
  public final float[] weight;

  /** Whether the next row begins a new episode, and so does not show what this one led to. */
  public final boolean[] endsEpisode;

  /** The length of each stretch. */
  public final int stretch;

  public Sample(int sensors, int stretches, int stretch) {
    int rows = stretches * stretch;
    this.sensors = new float[sensors][rows];
    this.reward = new float[rows];
    this.position = new float[rows];
    this.weight = new float[rows];
    this.endsEpisode = new boolean[rows];
    this.stretch = stretch;
  }

  /** The row that is {@code lag} before this one, or the nearest to it in the same stretch. */
  int earlier(int row, int lag) {
    int start = row - row % stretch;
    return Math.clamp(row - lag, start, start + stretch - 1);
  }
}
