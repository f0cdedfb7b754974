package roverlab.web.http;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.common.WebSocketSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.access.Grant;
import roverlab.core.Refusal;
import roverlab.store.Durable;

/** One open WebSocket and the thread that talks on it. */
final class Socket implements Conversation.Outlet {
  private static final Logger LOG = LoggerFactory.getLogger(Socket.class);
  private static final int GREETING_MILLISECONDS = 250;
  private static final Duration PING_EVERY = Duration.ofSeconds(5);

  /** A page that has gone silent must soon stop counting as someone who watches the robot. */
  private static final Duration LONGEST_SILENCE_OF_A_PAGE = Duration.ofSeconds(15);

  private final Session session;
  private final Accepted accepted;
  private final Thread thread = Thread.ofVirtual().name("socket").unstarted(this::talk);
  private final AtomicBoolean pingWaiting = new AtomicBoolean();
  private final CountDownLatch firstPong = new CountDownLatch(1);
  private volatile Consumer<String> listener = _ -> {};
  private volatile boolean ended;
  private volatile @Nullable Instant pongAt;
  private Instant pingAt = Instant.MIN;

  /** An upgrade that has passed the authorizer. */
  public record Accepted(
      Conversation conversation, Grant grant, View view, Peer peer, boolean fromPage) {}

  /** The last message of a socket that cannot go on. */
  record Failure(String type, Problem problem) {}

  Socket(Session session, Accepted accepted) {
    this.session = session;
    this.accepted = accepted;
  }

  Accepted accepted() {
    return accepted;
  }

  void start() {
    thread.start();
  }

  void ponged(Instant now) {
    pongAt = now;
    firstPong.countDown();
  }

  /** Pings keep an idle socket open. A script may leave them unanswered; a browser never does. */
  void tend(Instant now) {
    Instant answered = pongAt;
    if (accepted.fromPage()
        && answered != null
        && answered.plus(LONGEST_SILENCE_OF_A_PAGE).isBefore(now)) {
      end(StatusCode.SHUTDOWN, "No answer to pings");
    } else if (pingAt.plus(PING_EVERY).isBefore(now) && pingWaiting.compareAndSet(false, true)) {
      pingAt = now;
      session.sendPing(
          ByteBuffer.allocate(0), Callback.from(() -> pingWaiting.set(false), _ -> {}));
    }
  }

  /** The conversation ends now, even if the far end never reads the goodbye. */
  void end(int status, String reason) {
    session.close(status, reason, Callback.NOOP);
    closed();
  }

  void closed() {
    ended = true;
    thread.interrupt();
  }

  @Override
  public void send(Object value) throws IOException {
    stream(out -> accepted.view().language().write(value, out));
  }

  @Override
  public void stream(Durable.Content json) throws IOException {
    Fragments out = new Fragments(this::sendAndWait);
    try {
      json.writeTo(out);
    } catch (Refusal refusal) {
      if (out.begun()) {
        throw new IOException("Nothing can follow half a message", refusal);
      }
      throw refusal;
    }
    out.end();
  }

  @Override
  public void post(String json) {
    session.sendText(
        json,
        Callback.from(() -> {}, _ -> end(StatusCode.POLICY_VIOLATION, "Replies were not read")));
  }

  @Override
  public void listen(int maxBytes, Consumer<String> hearing) {
    session.setMaxTextMessageSize(maxBytes);
    listener = hearing;
  }

  void heard(String message) {
    listener.accept(message);
  }

  private void sendAndWait(Frame fragment) throws IOException {
    var sent = new org.eclipse.jetty.util.Callback.Completable();
    ((WebSocketSession) session).getCoreSession().sendFrame(fragment, sent, false);
    try {
      sent.get();
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("The socket is closed", e);
    }
  }

  /**
   * Java's own client can garble a burst that follows the upgrade at once; a pong shows it is
   * ready.
   */
  private void greet() throws InterruptedException {
    session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
    boolean _ = firstPong.await(GREETING_MILLISECONDS, TimeUnit.MILLISECONDS);
  }

  private void talk() {
    int status = StatusCode.SERVER_ERROR;
    try {
      greet();
      accepted.conversation().talk(this);
      status = StatusCode.NORMAL;
    } catch (Refusal refusal) {
      session.sendText(
          accepted.view().json(new Failure("error", Problem.of(refusal))), Callback.NOOP);
      status = StatusCode.NORMAL;
    } catch (IOException | InterruptedException e) {
      LOG.debug("A socket ended", e);
    } catch (RuntimeException e) {
      if (!ended) {
        LOG.error("A socket failed", e);
      }
    } finally {
      session.close(status, null, Callback.NOOP);
    }
  }
}
