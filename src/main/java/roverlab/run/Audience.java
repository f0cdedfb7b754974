package roverlab.run;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts who is watching each run. */
public final class Audience {
  private final Map<String, Integer> viewers = new ConcurrentHashMap<>();

  void join(String id) {
    viewers.merge(id, 1, Integer::sum);
  }

  void leave(String id) {
    viewers.computeIfPresent(id, (_, count) -> count == 1 ? null : count - 1);
  }

  boolean watches(String id) {
    return viewers.containsKey(id);
  }
}
