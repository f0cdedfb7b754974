package roverlab.sim;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For each cell of a grid over an arena, the surfaces within some reach of it. A cell is filled in
 * when first visited. Runs share the grid: a race only fills a cell in twice, with the same.
 */
final class Surroundings {
  /** A power of two, so that one test shows whether a column and a row are both within it. */
  private static final int CELLS_A_SIDE = 64;

  /** From the middle of a cell to its corners, in cells, rounded up. */
  private static final double HALF_DIAGONAL = 0.71;

  private final Surfaces all;
  private final double reach;

  private final double cellsPerMetre;
  private final @Nullable Surfaces[] cells;
  private final Map<BitSet, Surfaces> distinct = new HashMap<>();

  Surroundings(Surfaces all, double side, double reach) {
    this.all = all;
    this.reach = reach;

    cellsPerMetre = CELLS_A_SIDE / side;
    cells = new Surfaces[CELLS_A_SIDE * CELLS_A_SIDE];
  }

  /** All the surfaces within reach of a point, and perhaps a few more. */
  Surfaces at(double x, double y) {
    int column = (int) (x * cellsPerMetre);
    int row = (int) (y * cellsPerMetre);
    if (Integer.compareUnsigned(column | row, CELLS_A_SIDE) >= 0) {
      return all;
    }
    Surfaces near = cells[row * CELLS_A_SIDE + column];
    return near != null ? near : fillIn(column, row);
  }

  private synchronized Surfaces fillIn(int column, int row) {
    Surfaces near =
        all.within(
            (column + 0.5) / cellsPerMetre,
            (row + 0.5) / cellsPerMetre,
            reach + HALF_DIAGONAL / cellsPerMetre,
            distinct);
    cells[row * CELLS_A_SIDE + column] = near;
    return near;
  }
}
