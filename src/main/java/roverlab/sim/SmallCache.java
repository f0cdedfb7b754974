package roverlab.sim;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Shares what is slow to make among the runs of a study. When it is full it starts afresh. */
public final class SmallCache<K, V> {
  private final Map<K, V> made = new ConcurrentHashMap<>();
  private final int capacity;

  public SmallCache(int capacity) {
    this.capacity = capacity;
  }

  public V get(K key, Function<K, V> make) {
    V known = made.get(key);
    if (known != null) {
      return known;
    } else if (made.size() >= capacity) {
      made.clear();
    }
    return made.computeIfAbsent(key, make);
  }
}
