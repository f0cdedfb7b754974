package roverlab.web.http;

import java.io.IOException;
import java.util.function.Consumer;
import roverlab.store.Durable;

/** The server's side of one WebSocket. */
@FunctionalInterface
public interface Conversation {
  /**
   * Runs on the socket's own virtual thread, which is interrupted when the socket closes for any
   * reason. Returning closes the socket.
   */
  void talk(Outlet out) throws IOException, InterruptedException;

  /** Each send waits until the network has taken the message, so nothing queues up in memory. */
  interface Outlet {
    /** Sends a value as JSON, with each {@code Text} in the viewer's language. */
    void send(Object value) throws IOException;

    /**
     * Sends JSON without waiting, from any thread. A far end that lets these pile up is dropped.
     */
    void post(String json);

    /** Takes the far end's messages from now on, one at a time, up to this size. */
    void listen(int maxBytes, Consumer<String> listener);

    /** Sends JSON of any length as one message, while it is being written. */
    void stream(Durable.Content json) throws IOException;
  }
}
