package roverlab.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import roverlab.settings.Json;

/** A test's end of a WebSocket. It reads only when asked to, so leaving it alone stalls it. */
public final class ClientSocket implements AutoCloseable {
  private static final String CLOSED = "";

  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final CompletableFuture<Integer> closeStatus = new CompletableFuture<>();
  private final WebSocket socket;

  /** The upgrade was answered with an error. */
  public static final class Refused extends RuntimeException {
    public final int status;

    Refused(int status) {
      super("Refused with " + status);
      this.status = status;
    }
  }

  ClientSocket(WebSocket.Builder builder, URI address) {
    try {
      socket = builder.connectTimeout(Client.PATIENCE).buildAsync(address, new Listener()).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof WebSocketHandshakeException refusal
          ? new Refused(refusal.getResponse().statusCode())
          : e;
    }
  }

  /** The next message, or null once the socket has closed. */
  public JsonNode next() {
    socket.request(1);
    try {
      String message = messages.poll(Client.PATIENCE.toSeconds(), TimeUnit.SECONDS);
      if (message == null) {
        throw new AssertionError("No message came");
      }
      return message.equals(CLOSED) ? null : Json.MAPPER.readTree(message);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Skips messages until one passes. */
  public JsonNode next(Predicate<JsonNode> wanted) {
    long start = System.nanoTime();
    for (JsonNode message = next(); message != null; message = next()) {
      if (wanted.test(message)) {
        return message;
      } else if (System.nanoTime() - start > Client.PATIENCE.toNanos()) {
        throw new AssertionError("The wanted message never came; the last was " + message);
      }
    }
    throw new AssertionError("The socket closed with " + closeStatus.join());
  }

  /** Skips messages until the server closes the socket, and gives its status code. */
  public int awaitClose() {
    socket.request(Long.MAX_VALUE);
    return closeStatus.orTimeout(Client.PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
  }

  public void send(String message) {
    socket.sendText(message, true).join();
  }

  /** Drops the connection without a goodbye. */
  @Override
  public void close() {
    socket.abort();
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder parts = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      parts.append(part);
      if (last) {
        messages.add(parts.toString());
        parts.setLength(0);
      } else {
        from.request(1);
      }
      return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      closeStatus.complete(status);
      messages.add(CLOSED);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      closeStatus.complete(1006);
      messages.add(CLOSED);
    }
  }
}
