package roverlab.sim;

import java.util.Arrays;
import roverlab.core.Pose;

/** The floor that the robot has passed over, as one bit for each small square of it. */
public final class CoveredGround {
  private static final double FINEST_CELLS_PER_RADIUS = 16;
  private static final double COARSEST_CELLS_PER_RADIUS = 4;

  /** 2 MB of bits. */
  private static final double MOST_CELLS = 1 << 24;

  private final double cell;
  private final double radiusInCells;
  private final int columns;
  private final int rows;
  private final long[] bits;

  /** Goes the robot's way in strides short enough for the marks to overlap well. */
  private final Disc brush;

  private final double stride;
  private long newCells;

  CoveredGround(Arena arena, double radius) {
    cell = cellSize(arena, radius);
    radiusInCells = radius / cell;
    brush = new Disc(arena, radius, 0);
    stride = radius / 4;
    columns = (int) (arena.width() / cell) + 1;
    rows = (int) (arena.depth() / cell) + 1;
    bits = new long[rows * columns / Long.SIZE + 1];
  }

  /** Whether the squares can be small beside a robot of this radius. */
  public static boolean canMap(Arena arena, double radius) {
    return cellSize(arena, radius) <= radius / COARSEST_CELLS_PER_RADIUS;
  }

  private static double cellSize(Arena arena, double radius) {
    return Math.max(
        radius / FINEST_CELLS_PER_RADIUS, Math.sqrt(arena.width() * arena.depth() / MOST_CELLS));
  }

  /** The square metres first covered since this was last asked. */
  public double takeNew() {
    double area = newCells * cell * cell;
    newCells = 0;
    return area;
  }

  /** Forgets all but the ground under a robot that is put down here, which is not new. */
  void restartAt(Pose pose) {
    Arrays.fill(bits, 0);
    brush.place(pose);
    cover(pose.x(), pose.y());
    newCells = 0;
  }

  /** Marks the ground along an arc that the robot has just made. */
  void follow(double metres, double radians) {
    int strides = 1 + (int) (Math.abs(metres) / stride);
    for (int i = 0; i < strides; i++) {
      brush.advance(metres / strides, radians / strides);
      if (metres != 0) {
        cover(brush.x(), brush.y());
      }
    }
  }

  /** Marks each square whose middle is under a robot that stands here. */
  private void cover(double x, double y) {
    double column = x / cell - 0.5;
    double row = y / cell - 0.5;
    int lastRow = Math.min(rows - 1, (int) (row + radiusInCells));
    for (int each = Math.max(0, (int) Math.ceil(row - radiusInCells)); each <= lastRow; each++) {
      double half =
          Math.sqrt(Math.max(0, radiusInCells * radiusInCells - (each - row) * (each - row)));
      int first = Math.max(0, (int) Math.ceil(column - half));
      int last = Math.min(columns - 1, (int) (column + half));
      mark(each * columns + first, each * columns + last + 1);
    }
  }

  private void mark(int from, int to) {
    for (int at = from; at < to; at = (at / Long.SIZE + 1) * Long.SIZE) {
      int count = Math.min(to - at, Long.SIZE - at % Long.SIZE);
      long span = (-1L >>> (Long.SIZE - count)) << (at % Long.SIZE);
      newCells += Long.bitCount(span & ~bits[at / Long.SIZE]);
      bits[at / Long.SIZE] |= span;
    }
  }
}
