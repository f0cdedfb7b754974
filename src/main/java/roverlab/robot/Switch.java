package roverlab.robot;

import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An on-off input, followed in two ways because each can fail alone. Edges catch a pulse between
 * two polls, but the kernel queues only 16, and one native error ends Pi4J's thread for them.
 */
final class Switch {
  private static final Logger LOG = LoggerFactory.getLogger(Switch.class);

  /** A release that comes later than this after the last press is taken to end another one. */
  private static final int LATEST_EDGE_POLLS = 5;

  private final Board.Input pin;
  private final boolean activeLow;
  private final Consumer<Boolean> listener;
  private int pollsSinceActive = LATEST_EDGE_POLLS;
  private boolean unreadable;

  /** The listener is told whether it is active at every edge and poll, changed or not. */
  Switch(Board.Input pin, boolean activeLow, Consumer<Boolean> listener) {
    this.pin = pin;
    this.activeLow = activeLow;
    this.listener = listener;
    pin.onEdge(high -> edge(high != activeLow));
    poll();
  }

  synchronized void poll() {
    tell(isActive());
  }

  /** A pin that cannot be read counts as pressed, which is the safe side for every switch. */
  synchronized boolean isActive() {
    try {
      return pin.high() != activeLow;
    } catch (RuntimeException e) {
      if (!unreadable) {
        LOG.error("A switch cannot be read, so it counts as pressed: {}", e.toString());
      }
      unreadable = true;
      return true;
    }
  }

  private synchronized void edge(boolean active) {
    // A release with no press before it is all that is left of that press.
    if (active || pollsSinceActive == LATEST_EDGE_POLLS) {
      tell(true);
    }
    if (!active) {
      pollsSinceActive = LATEST_EDGE_POLLS;
    }
    poll();
  }

  private void tell(boolean active) {
    pollsSinceActive = active ? 0 : Math.min(pollsSinceActive + 1, LATEST_EDGE_POLLS);
    listener.accept(active);
  }
}
