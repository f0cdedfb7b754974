package roverlab.worker;

import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps the values that were used last, up to a number of bytes in all. */
public final class LruCache<V> {
  private record Entry<V>(V value, long bytes) {}

  private final long capacityBytes;
  private final LinkedHashMap<String, Entry<V>> entries = new LinkedHashMap<>(16, 0.75f, true);
  private long bytes;

  public LruCache(long capacityBytes) {
    this.capacityBytes = capacityBytes;
  }

  public synchronized @Nullable V get(String key) {
    Entry<V> entry = entries.get(key);
    return entry == null ? null : entry.value;
  }

  /** Takes the value out, for someone who will change it. */
  public synchronized @Nullable V remove(String key) {
    Entry<V> entry = entries.remove(key);
    if (entry == null) {
      return null;
    }
    bytes -= entry.bytes;
    return entry.value;
  }

  /** One that is larger than the whole cache is not kept. */
  public void put(String key, V value) {
    long size = Footprint.of(value) + key.length();
    synchronized (this) {
      remove(key);
      if (size <= capacityBytes) {
        entries.put(key, new Entry<>(value, size));
        bytes += size;
      }
      while (bytes > capacityBytes) {
        remove(entries.firstEntry().getKey());
      }
    }
  }

  public synchronized void clear() {
    entries.clear();
    bytes = 0;
  }
}
