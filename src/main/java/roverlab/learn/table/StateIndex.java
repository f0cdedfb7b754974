package roverlab.learn.table;

import java.util.Arrays;
import roverlab.core.Rng;
import roverlab.core.RunEnded;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;

/**
 * Numbers states in the order they are first met, so that a table needs rows only for those: 24
 * sensors have 10^25 states, and a run meets a few thousand.
 */
public final class StateIndex {
  public static final int ABSENT = -1;

  /** About 40 MB of Q table, which a Pi can still hold. */
  private static final int MOST_STATES = 250_000;

  /** A stored policy spells out each state, so the more sensors, the fewer states fit. */
  private static final int MOST_LEVELS = 4_500_000;

  /** Up to this many possible states, each has a slot of its own and nothing is hashed. */
  private static final int MOST_DIRECT = 8192;

  private final int[] sizes;
  private final boolean direct;

  /** What each entry counts for in a state's code. */
  private final long[] strides;

  /** The second stride of a direct pair, otherwise 0. */
  private final int pairStride;

  /** A row number plus one, or 0 where empty. */
  private int[] slots;

  private byte[] states;
  private int count;

  /** For states of one level per sensor. */
  public StateIndex(Shape shape) {
    this(shape.sensors().stream().mapToInt(Sensor::levels).toArray());
  }

  /** Entry i of a state runs from 0 to one less than {@code sizes[i]}, which is at most 128. */
  public StateIndex(int[] sizes) {
    this.sizes = sizes.clone();
    double possible = 1;
    for (int size : sizes) {
      possible *= size;
    }
    direct = possible <= MOST_DIRECT;
    strides = new long[sizes.length];
    for (int i = 0; i < sizes.length; i++) {
      // An odd multiplier keeps every entry's share of the code when it overflows.
      strides[i] = i == 0 ? 1 : strides[i - 1] * (direct ? sizes[i - 1] : 131);
    }
    pairStride = direct && sizes.length == 2 ? sizes[0] : 0;
    slots = new int[direct ? (int) possible : 64];
    states = new byte[16 * sizes.length];
  }

  public int count() {
    return count;
  }

  public int find(int[] state) {
    return slots[slotOf(state)] - 1;
  }

  public int findOrAdd(int[] state) {
    int slot = slotOf(state);
    return slots[slot] == 0 ? add(state, slot) : slots[slot] - 1;
  }

  public void stateOf(int row, int[] into) {
    for (int i = 0; i < sizes.length; i++) {
      into[i] = states[row * sizes.length + i];
    }
  }

  private int add(int[] state, int slot) {
    if (count == MOST_STATES || (count + 1) * sizes.length > MOST_LEVELS) {
      throw RunEnded.failed(
          Text.of(
              "The learner has met {0} different states, the most it may keep. Use fewer sensors or levels, or a shorter run.",
              count));
    }
    if (count * sizes.length == states.length) {
      states = Arrays.copyOf(states, 2 * states.length);
    }
    for (int i = 0; i < sizes.length; i++) {
      states[count * sizes.length + i] = (byte) state[i];
    }
    slots[slot] = ++count;
    if (!direct && 2 * count > slots.length) {
      doubleSlots();
    }
    return count - 1;
  }

  private void doubleSlots() {
    slots = new int[2 * slots.length];
    int[] state = new int[sizes.length];
    for (int row = 0; row < count; row++) {
      stateOf(row, state);
      slots[slotOf(state)] = row + 1;
    }
  }

  private int slotOf(int[] state) {
    if (pairStride > 0) {
      // Both papers' tasks: worth sparing the loop, which costs more than its sums.
      return state[0] + state[1] * pairStride;
    }
    long code = 0;
    for (int i = 0; i < strides.length; i++) {
      code += state[i] * strides[i];
    }
    return direct ? (int) code : probe(code, state);
  }

  private int probe(long code, int[] state) {
    int mask = slots.length - 1;
    int slot = (int) Rng.hash(0, code) & mask;
    while (slots[slot] != 0 && !holds(slots[slot] - 1, state)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean holds(int row, int[] state) {
    for (int i = 0; i < sizes.length; i++) {
      if (states[row * sizes.length + i] != state[i]) {
        return false;
      }
    }
    return true;
  }
}
