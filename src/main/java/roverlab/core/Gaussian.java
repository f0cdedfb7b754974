package roverlab.core;

/** Standard normal numbers by Marsaglia and Tsang's ziggurat, cut off at {@link #LARGEST}. */
public final class Gaussian {
  /** Two draws in a thousand million would lie further out. */
  public static final double LARGEST = 6;

  private static final int LAYERS = 1024;
  private static final double TAIL_START = 4.038849846109505;
  private static final double LAYER_AREA = 0.0012263246463530852;

  /** The half-width of each layer, from the bottom one, which includes the tail. */
  private static final double[] EDGES = new double[LAYERS + 1];

  static {
    EDGES[0] = LAYER_AREA / density(TAIL_START);
    EDGES[1] = TAIL_START;
    for (int layer = 2; layer < LAYERS; layer++) {
      double below = EDGES[layer - 1];
      EDGES[layer] = Math.sqrt(-2 * StrictMath.log(LAYER_AREA / below + density(below)));
    }
  }

  private Gaussian() {}

  public static double next(Rng rng) {
    long bits = rng.nextLong();
    int layer = (int) bits & (LAYERS - 1);
    double x = (bits >> 11) * 0x1p-52 * EDGES[layer];
    return Math.abs(x) < EDGES[layer + 1] ? x : atEdge(rng, layer, x);
  }

  private static double atEdge(Rng rng, int layer, double x) {
    if (layer > 0) {
      double low = density(EDGES[layer]);
      double height = low + rng.nextDouble() * (density(EDGES[layer + 1]) - low);
      return height < density(x) ? x : next(rng);
    }
    double beyond;
    do {
      beyond = -StrictMath.log(1 - rng.nextDouble()) / TAIL_START;
    } while (-2 * StrictMath.log(1 - rng.nextDouble()) < beyond * beyond);
    return Math.copySign(Math.min(TAIL_START + beyond, LARGEST), x);
  }

  private static double density(double x) {
    return StrictMath.exp(-x * x / 2);
  }
}
