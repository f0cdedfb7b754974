package roverlab.learn.auto;

import java.util.List;
import java.util.stream.IntStream;
import roverlab.learn.beams.TwoBeams;

/**
 * One way of getting clear of a wall: an action for each side that sees it, held until the beams
 * have been clear for a while.
 *
 * @param id its place in {@link #ALL}
 * @param caution 0 for the shortest of those whiles, and one more for each longer one
 */
record Reflex(int id, int onLeft, int onRight, int caution) {
  private static final double[] CLEAR_SECONDS = {0.05, 0.12, 0.25, 0.5};
  private static final int ACTIONS = TwoBeams.ACTIONS;

  static final int CAUTIONS = CLEAR_SECONDS.length;

  static final List<Reflex> ALL =
      IntStream.range(0, CAUTIONS * ACTIONS * ACTIONS)
          .mapToObj(
              id -> new Reflex(id, id % ACTIONS, id / ACTIONS % ACTIONS, id / ACTIONS / ACTIONS))
          .toList();

  static Reflex of(int onLeft, int onRight, int caution) {
    return ALL.get((caution * ACTIONS + onRight) * ACTIONS + onLeft);
  }

  double clearSeconds() {
    return CLEAR_SECONDS[caution];
  }

  String label(List<String> actions) {
    return "onLeft=%s, onRight=%s, clearSeconds=%s"
        .formatted(actions.get(onLeft), actions.get(onRight), clearSeconds());
  }

  boolean uses(int action) {
    return action == onLeft || action == onRight;
  }
}
