package roverlab.core;

/** One level and one raw value per sensor. The loop reuses these: copy what you keep. */
public final class Readings {
  public final int[] levels;
  public final double[] raw;

  public Readings(int sensors) {
    levels = new int[sensors];
    raw = new double[sensors];
  }

  public void copyFrom(Readings other) {
    System.arraycopy(other.levels, 0, levels, 0, levels.length);
    System.arraycopy(other.raw, 0, raw, 0, raw.length);
  }

  public Readings copy() {
    Readings copy = new Readings(levels.length);
    copy.copyFrom(this);
    return copy;
  }
}
