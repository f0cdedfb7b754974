package roverlab.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts who is watching each run. */
public final class Audience {
  /** Hears when a run gains its first viewer or loses its last. It must not wait. */
  public interface Listener {
    void watched(String id, boolean watched);
  }

  private final Map<String, Integer> viewers = new HashMap<>();
  private final List<Listener> listeners = new ArrayList<>();

  public synchronized void listen(Listener listener) {
    listeners.add(listener);
  }

  synchronized void join(String id) {
    if (viewers.merge(id, 1, Integer::sum) == 1) {
      listeners.forEach(listener -> listener.watched(id, true));
    }
  }

  synchronized void leave(String id) {
    if (viewers.computeIfPresent(id, (_, count) -> count == 1 ? null : count - 1) == null) {
      listeners.forEach(listener -> listener.watched(id, false));
    }
  }

  public synchronized boolean watches(String id) {
    return viewers.containsKey(id);
  }
}
