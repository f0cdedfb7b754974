package roverlab.queue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The waiting runs, in rounds. A round has one run of each person, and whoever had the robot
 * longest ago comes first in it. So nobody gets a second turn before everyone waiting has had a
 * first, unless the owner changes the order.
 */
final class WaitingList {
  private static final int MAX_REMEMBERED = 1000;

  private final List<Turn> turns;

  /** The accounts that have had the robot, the latest last. */
  private final List<String> served;

  /** Runs that the owner moved. While they lead the list, no newcomer passes them. */
  private final Set<String> moved = new HashSet<>();

  WaitingList(List<Turn> turns, List<String> served) {
    this.turns = new ArrayList<>(turns);
    this.served = new ArrayList<>(served);
  }

  List<Turn> turns() {
    return List.copyOf(turns);
  }

  List<String> served() {
    return List.copyOf(served);
  }

  @Nullable Turn first() {
    return turns.isEmpty() ? null : turns.getFirst();
  }

  int count(Predicate<Turn> which) {
    return (int) turns.stream().filter(which).count();
  }

  /** Puts it in the first round that its owner has no run in. */
  void join(Turn turn) {
    String account = turn.account();
    Map<String, Integer> ranks = ranks(account);
    int rank = ranks.getOrDefault(account, 0);
    int round = count(other -> other.account().equals(account)) + 1;
    Map<String, Integer> rounds = new HashMap<>();
    int place = 0;
    for (int index = 0; index < turns.size(); index++) {
      Turn other = turns.get(index);
      int its = rounds.merge(other.account(), 1, Integer::sum);
      if (its < round
          || (its == round && ranks.getOrDefault(other.account(), 0) < rank)
          || (index == place && moved.contains(other.id()))) {
        place = index + 1;
      }
    }
    turns.add(place, turn);
  }

  /** The order within a round: those who never had the robot, as they came, and then the rest. */
  private Map<String, Integer> ranks(String joining) {
    Map<String, Integer> ranks = new HashMap<>();
    turns.forEach(turn -> ranks.putIfAbsent(turn.account(), ranks.size()));
    ranks.putIfAbsent(joining, ranks.size());
    for (int index = 0; index < served.size(); index++) {
      ranks.replace(served.get(index), ranks.size() + index);
    }
    return ranks;
  }

  /** Notes that it has the robot, whether or not it waited. */
  void serve(Turn turn) {
    boolean waited = turns.remove(turn);
    moved.remove(turn.id());
    served.remove(turn.account());
    served.add(turn.account());
    if (served.size() > MAX_REMEMBERED) {
      served.removeFirst();
    }
    if (!waited && moved.isEmpty()) {
      // Its owner's waiting runs now come last in their rounds.
      remove(other -> other.account().equals(turn.account())).forEach(this::join);
    }
  }

  void putFirst(Turn turn) {
    turns.addFirst(turn);
    moved.add(turn.id());
  }

  /** Takes runs out. Each person's later runs move up into their places, so the rounds hold. */
  List<Turn> remove(Predicate<Turn> which) {
    List<Turn> removed = new ArrayList<>();
    Map<String, Deque<Turn>> kept = new HashMap<>();
    for (Turn turn : turns) {
      Deque<Turn> own = kept.computeIfAbsent(turn.account(), _ -> new ArrayDeque<>());
      (which.test(turn) ? removed : own).add(turn);
    }
    List<Turn> places = turns();
    turns.clear();
    for (Turn place : places) {
      Deque<Turn> own = kept.get(place.account());
      // A place that the owner gave goes with its run.
      boolean lapses = which.test(place) && moved.remove(place.id());
      if (own != null && !own.isEmpty() && !lapses) {
        turns.add(own.removeFirst());
      }
    }
    return removed;
  }

  /** False if it is not waiting. A place past the end is the end. */
  boolean move(String id, int index) {
    Turn turn = turns.stream().filter(each -> each.id().equals(id)).findAny().orElse(null);
    if (turn != null) {
      turns.remove(turn);
      turns.add(Math.clamp(index, 0, turns.size()), turn);
      moved.add(id);
    }
    return turn != null;
  }
}
