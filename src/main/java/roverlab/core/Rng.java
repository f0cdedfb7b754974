package roverlab.core;

/** SplitMix64. The generator is ours so that a record replays on any Java release or processor. */
public final class Rng {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  /** Made a draw early, so that a branch on it need not wait for the mixing. */
  private long next;

  private Rng(long state) {
    this.state = state;
    nextLong();
  }

  /** The world's stream, which is the same for every learner given this seed. */
  public static Rng world(long seed) {
    return new Rng(hash(seed, 1));
  }

  public static Rng learner(long seed) {
    return new Rng(hash(seed, 2));
  }

  /** Draw number {@code index} of the stream {@code key}, without the draws before it. */
  public static long hash(long key, long index) {
    return draw(stream(key), index);
  }

  /** The half of {@link #hash} that depends on the key alone. */
  public static long stream(long key) {
    return mix(key);
  }

  /** The other half. */
  public static long draw(long stream, long index) {
    return mix(stream + index * GOLDEN_GAMMA);
  }

  /** Random bits as a number in [0, 1). */
  public static double unit(long bits) {
    return (bits >>> 11) * 0x1.0p-53;
  }

  public long nextLong() {
    long drawn = next;
    state += GOLDEN_GAMMA;
    next = mix(state);
    return drawn;
  }

  public double nextDouble() {
    return unit(nextLong());
  }

  public int nextInt(int bound) {
    return (int) (((nextLong() >>> 32) * bound) >>> 32);
  }

  /** The numbers below {@code count}, in any of their orders with equal chance. */
  public int[] order(int count) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int other = nextInt(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    return order;
  }

  private static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
