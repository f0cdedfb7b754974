package roverlab.fit;

/** A column of the data that has entered a fit, and its column of the Cholesky factor. */
public final class FactorColumn {
  public final int column;
  public final double[] factor;

  public FactorColumn(int column, double[] factor) {
    this.column = column;
    this.factor = factor;
  }
}
