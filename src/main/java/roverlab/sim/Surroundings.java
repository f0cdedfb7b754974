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
  private static final int MOST_CELLS_A_SIDE = 64;

  /** A crowded arena gets fewer cells, so that their lists stay within about 1 MB. */
  private static final double MOST_LISTED = 250_000;

  /** From the middle of a cell to its corners, in cells, rounded up. */
  private static final double HALF_DIAGONAL = 0.71;

  private final Surfaces all;
  private final double reach;
  private final int cellsASide;
  private final double cellsPerMetre;
  private final @Nullable Surfaces[] cells;
  private final Map<BitSet, Surfaces> distinct = new HashMap<>();

  Surroundings(Surfaces all, double side, double reach) {
    this.all = all;
    this.reach = reach;
    cellsASide = (int) Math.min(MOST_CELLS_A_SIDE, Math.sqrt(MOST_LISTED / all.count()));
    cellsPerMetre = cellsASide / side;
    cells = new Surfaces[cellsASide * cellsASide];
  }

  /** All the surfaces within reach of a point, and perhaps a few more. */
  Surfaces at(double x, double y) {
    int column = (int) (x * cellsPerMetre);
    int row = (int) (y * cellsPerMetre);
    if (column < 0 || column >= cellsASide || row < 0 || row >= cellsASide) {
      return all;
    }
    Surfaces near = cells[row * cellsASide + column];
    return near != null ? near : fillIn(column, row);
  }

  private synchronized Surfaces fillIn(int column, int row) {
    Surfaces near = all.within((column + 0.5) / cellsPerMetre, (row + 0.5) / cellsPerMetre, reach + HALF_DIAGONAL / cellsPerMetre, distinct);
    cells[row * cellsASide + column] = near;
    return near;
  }
}
