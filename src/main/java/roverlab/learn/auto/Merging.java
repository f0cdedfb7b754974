package roverlab.learn.auto;

/** Which sensors {@code auto} keeps on reach-the-wall. The last two show what importance gains. */
public enum Merging {
  IMPORTANCE,
  /** Every sensor, in full. */
  NONE,
  /** No sensor. */
  BLIND
}
