package roverlab.script;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.settings.Json;

/**
 * Takes the requests of a script whose runs are simulated. One on the lab's own computer is offered
 * a socket straight to this thread, since passing a step through the server costs many times more
 * than taking it.
 *
 * <p>Whatever needs the server, such as a new run or an error's words, is not carried out here. The
 * socket closes instead, and the script asks again through the server.
 */
public final class Shortcut implements AutoCloseable {
  /** A script that can reach the socket enters at once. Until then, a kill would leave its file. */
  private static final Duration OFFER_LASTS = Duration.ofSeconds(5);

  private final Inbox inbox;
  private final Replies server;
  private final Runnable check;
  private final Consumer<Runnable> idle;
  private final Replies direct = new Direct();
  private @Nullable LocalSocket socket;
  private Request.@Nullable Manner manner;
  private byte @Nullable [] lastAnswer;
  private boolean unusable;

  /**
   * Opens nothing until a script asks.
   *
   * @param check runs while waiting, and may end the wait by throwing
   * @param idle runs a wait that must not count as computing
   */
  public Shortcut(Inbox inbox, Replies server, Runnable check, Consumer<Runnable> idle) {
    this.inbox = inbox;
    this.server = server;
    this.check = check;
    this.idle = idle;
  }

  /** Waits for one request, by either way, and answers it by the same. */
  public void answerNext(Exchange exchange, BooleanSupplier last) {
    Request request = socket == null ? null : read(socket, exchange);
    if (request != null) {
      exchange.answer(request, null, direct, last);
      return;
    }
    hangUp();
    request = inbox.take(Inbox.PATIENCE_IN_THE_SIMULATOR, check);
    exchange.answer(request, exchange.declines(request) ? null : offer(request), server, last);
  }

  /** Only at a step, so that the server has seen that the run has one. */
  private @Nullable String offer(Request request) {
    if (!request.manner().shortcut() || request.actions() == null || unusable) {
      return null;
    }
    try {
      socket = new LocalSocket(this::await);
      manner = request.manner();
      return socket.path().toString();
    } catch (IOException noTemporaryFolder) {
      unusable = true;
      return null;
    }
  }

  private @Nullable Request read(LocalSocket from, Exchange exchange) {
    byte[] line;
    try {
      line = from.readLine();
    } catch (IOException left) {
      return null;
    }
    try {
      JsonNode message = Json.parse(line);
      Request.Manner agreed = Objects.requireNonNull(manner);
      return switch (message.path("type").asText()) {
        case "step" -> Request.step(message, exchange.shape(), agreed);
        case "reset" -> message.hasNonNull("seed") ? null : Request.reset(message, agreed);
        default -> null;
      };
    } catch (Refusal leftToTheServer) {
      return null;
    }
  }

  private void await(Selector selector) throws IOException {
    boolean entered = Objects.requireNonNull(socket).wasEntered();
    long since = System.nanoTime();
    selector.selectedKeys().clear();
    while (selector.selectedKeys().isEmpty()) {
      check.run();
      long waited = System.nanoTime() - since;
      if (inbox.hasRequest() || (!entered && waited > OFFER_LASTS.toNanos())) {
        throw new IOException("The script is not on the shortcut");
      } else if (waited > Inbox.PATIENCE_IN_THE_SIMULATOR.toNanos()) {
        throw RunEnded.stopped(Inbox.silentFor(Inbox.PATIENCE_IN_THE_SIMULATOR));
      }
      idle.accept(() -> select(selector));
    }
  }

  private static void select(Selector selector) {
    try {
      selector.select(Inbox.LOOK_EVERY.toMillis());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void hangUp() {
    if (socket != null) {
      unusable = !socket.wasEntered();
      socket.close();
      socket = null;
    }
  }

  private void write(byte[] json) {
    try {
      Objects.requireNonNull(socket).writeLine(json);
    } catch (IOException unread) {
      // Asked again through the server, the step would be taken twice.
      throw RunEnded.stopped(Text.of("Its script went away."));
    }
  }

  /** Call it once the run's end is stored: a script that has its last answer must find it so. */
  @Override
  public void close() {
    try {
      if (lastAnswer != null) {
        write(lastAnswer);
      }
    } catch (RunEnded over) {
      // It has ended already.
    } finally {
      hangUp();
    }
  }

  private final class Direct implements Replies {
    @Override
    public void reply(byte[] json, boolean last) {
      if (last) {
        lastAnswer = json;
      } else {
        write(json);
      }
    }

    @Override
    public void decline(Text why) {
      hangUp();
    }
  }
}
