package roverlab.robot.simulated;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import roverlab.robot.Board;

/** An input that loses some of its edges, and that bounces if it has metal contacts. */
final class FaultySwitch implements Board.Input {
  private static final double DROPPED_SHARE = 0.25;
  private static final int MOST_BOUNCES = 3;

  private final BooleanSupplier level;
  private final boolean bounces;
  private final SplittableRandom random;
  private final List<Consumer<Boolean>> listeners = new CopyOnWriteArrayList<>();
  private volatile boolean high;

  FaultySwitch(BooleanSupplier level, boolean bounces, long seed) {
    this.level = level;
    this.bounces = bounces;
    this.random = new SplittableRandom(seed);
    high = level.getAsBoolean();
  }

  void update() {
    if (level.getAsBoolean() == high) {
      return;
    }
    boolean dropped = random.nextDouble() < DROPPED_SHARE;
    int edges = 1 + (bounces ? 2 * random.nextInt(MOST_BOUNCES + 1) : 0);
    for (int edge = 0; edge < edges; edge++) {
      boolean next = !high;
      high = next;
      if (!dropped) {
        listeners.forEach(listener -> listener.accept(next));
      }
    }
  }

  @Override
  public boolean high() {
    return high;
  }

  @Override
  public void onEdge(Consumer<Boolean> listener) {
    listeners.add(listener);
  }
}
