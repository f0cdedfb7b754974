package roverlab.run;

import java.util.LinkedHashMap;
import java.util.function.Supplier;

/** Keeps a value for each of the few runs that were looked at last. */
final class LruCache<V> {
  private final int capacity;
  private final LinkedHashMap<String, V> values = new LinkedHashMap<>(16, 0.75f, true);

  LruCache(int capacity) {
    this.capacity = capacity;
  }

  /** {@code make} runs under the lock, so it must be quick. */
  synchronized V get(String key, Supplier<V> make) {
    V value = values.computeIfAbsent(key, _ -> make.get());
    if (values.size() > capacity) {
      values.pollFirstEntry();
    }
    return value;
  }
}
