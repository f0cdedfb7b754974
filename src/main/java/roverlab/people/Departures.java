package roverlab.people;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** Tells whatever holds people's work when they leave. The same departure may be told twice. */
public final class Departures {
  private final List<Consumer<Departure>> listeners = new CopyOnWriteArrayList<>();

  /** Listeners are told in the order in which they were added, and must not wait for long. */
  public void listen(Consumer<Departure> listener) {
    listeners.add(listener);
  }

  public void announce(Departure departure) {
    for (Consumer<Departure> listener : listeners) {
      try {
        listener.accept(departure);
      } catch (RuntimeException e) {
        LoggerFactory.getLogger(Departures.class).error("A leaver's work was not stopped", e);
      }
    }
  }
}
