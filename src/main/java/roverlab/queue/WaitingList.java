package roverlab.queue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The waiting runs, in order. Nobody gets a second turn before everyone has had a first. */
final class WaitingList {
  private final List<Turn> turns = new ArrayList<>();

  WaitingList(List<Turn> stored) {
    turns.addAll(stored);
  }

  List<Turn> turns() {
    return List.copyOf(turns);
  }

  @Nullable Turn first() {
    return turns.isEmpty() ? null : turns.getFirst();
  }

  int count(Predicate<Turn> which) {
    return (int) turns.stream().filter(which).count();
  }

  /**
   * Puts it at the end of its owner's next round; whoever has the robot has had this round's turn.
   */
  void join(Turn turn, @Nullable Turn current) {
    String owner = turn.owner().id();
    Map<String, Integer> had = new HashMap<>();
    if (current != null) {
      had.put(current.owner().id(), 1);
    }
    int round = had.getOrDefault(owner, 0) + count(other -> other.owner().id().equals(owner)) + 1;
    int place = 0;
    for (int index = 0; index < turns.size(); index++) {
      if (had.merge(turns.get(index).owner().id(), 1, Integer::sum) <= round) {
        place = index + 1;
      }
    }
    turns.add(place, turn);
  }

  void putFirst(Turn turn) {
    turns.addFirst(turn);
  }

  boolean remove(String id) {
    return turns.removeIf(turn -> turn.id().equals(id));
  }

  /** False if it is not waiting. A place past the end is the end. */
  boolean move(String id, int index) {
    Turn moved = turns.stream().filter(turn -> turn.id().equals(id)).findAny().orElse(null);
    if (moved != null) {
      turns.remove(moved);
      turns.add(Math.clamp(index, 0, turns.size()), moved);
    }
    return moved != null;
  }
}
