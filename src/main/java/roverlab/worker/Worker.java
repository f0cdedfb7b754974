package roverlab.worker;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import roverlab.store.DataFolder;
import roverlab.store.RunStore;

/** What the jobs of one process share. */
final class Worker {
  private static final long MOST_CACHE_BYTES = 256L << 20;

  private final Map<DataFolder, RunStore> stores = new ConcurrentHashMap<>();
  private final Map<DataFolder, DiskUse> disks = new ConcurrentHashMap<>();
  private final LruCache<Object> cache =
      new LruCache<>(Math.min(MOST_CACHE_BYTES, Runtime.getRuntime().maxMemory() / 3));

  private final Bookings bookings = new Bookings(Memory.bookableBytes());

  Bookings bookings() {
    return bookings;
  }

  RunStore store(DataFolder data) {
    return stores.computeIfAbsent(data, RunStore::new);
  }

  LruCache<Object> cache() {
    return cache;
  }

  DiskUse disk(DataFolder data) {
    return disks.computeIfAbsent(data, DiskUse::new);
  }
}
