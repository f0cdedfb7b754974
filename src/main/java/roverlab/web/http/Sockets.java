package roverlab.web.http;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsConnectContext;
import io.javalin.websocket.WsContext;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.jetty.ee10.websocket.server.JettyWebSocketServletFactory;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.slf4j.LoggerFactory;
import roverlab.access.Access;
import roverlab.access.Grant;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Role;
import roverlab.web.http.Socket.Accepted;

/** All open WebSockets: counts them, keeps them alive, and closes those whose grant has ended. */
public final class Sockets implements AutoCloseable {
  public static final String ACCEPTED = "accepted";
  private static final int MAX_FRAMES_WAITING = 16;
  private static final int TEND_MILLISECONDS = 250;

  private final Map<String, Socket> open = new ConcurrentHashMap<>();
  private final Access access;
  private final Authorizer authorizer;
  private final InstantSource clock;
  private final Thread tender =
      Thread.ofPlatform().name("sockets").daemon().unstarted(this::tendAlways);

  public Sockets(Access access, Authorizer authorizer, InstantSource clock) {
    this.access = access;
    this.authorizer = authorizer;
    this.clock = clock;
  }

  public static void limit(JettyWebSocketServletFactory factory, ContextHandler servlets) {
    factory.setIdleTimeout(Limits.LONGEST_STALL);
    factory.setMaxTextMessageSize(Limits.SOCKET_MESSAGE_BYTES);
    factory.setMaxBinaryMessageSize(Limits.SOCKET_MESSAGE_BYTES);
    factory.setMaxOutgoingFrames(MAX_FRAMES_WAITING);
    // A compressor for each socket would take a quarter of a megabyte, and a Pi's time.
    WebSocketServerComponents.getWebSocketComponents(servlets)
        .getExtensionRegistry()
        .unregister("permessage-deflate");
  }

  public void start() {
    tender.start();
  }

  public int count() {
    return open.size();
  }

  public void requireRoom(Accepted asked) {
    if (!hasRoom(asked)) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("Too many live pages are open. Close some, then try again."));
    }
  }

  public void listen(WsConfig socket) {
    socket.onConnect(this::opened);

    socket.onPong(context -> with(context, it -> it.ponged(clock.instant())));
    socket.onMessage(context -> with(context, it -> it.heard(context.message())));
    socket.onError(_ -> {});
    socket.onClose(
        context -> {
          with(context, Socket::closed);
          open.remove(context.sessionId());
        });
  }

  @Override
  public void close() {
    tender.interrupt();
    open.values().forEach(socket -> socket.end(StatusCode.SHUTDOWN, "The lab is shutting down"));
  }

  /** Counted again here, since several upgrades can pass the first count together. */
  private synchronized void opened(WsConnectContext context) {
    Accepted accepted = Objects.requireNonNull(context.attribute(ACCEPTED));
    if (hasRoom(accepted)) {
      Socket socket = new Socket(context.session, accepted);
      open.put(context.sessionId(), socket);
      socket.start();
    } else {
      context.session.close(StatusCode.TRY_AGAIN_LATER, "Too many sockets", Callback.NOOP);
    }
  }

  private boolean hasRoom(Accepted asked) {
    if (open.size() >= Limits.SOCKETS) {
      return false;
    } else if (asked.view().is(Role.OWNER)) {
      return true;
    }
    int share =
        asked.view().is(Role.OPERATOR)
            ? Limits.SOCKETS_OF_AN_OPERATOR
            : Limits.SOCKETS_OF_A_VIEWER_LINK;
    return count(other -> !other.view().is(Role.OWNER)) < Limits.SOCKETS_OF_GUESTS
        && count(other -> other.grant().id().equals(asked.grant().id())) < share;
  }

  private long count(Predicate<Accepted> counted) {
    return open.values().stream().map(Socket::accepted).filter(counted).count();
  }

  private void with(WsContext context, Consumer<Socket> action) {
    Socket socket = open.get(context.sessionId());
    if (socket != null) {
      action.accept(socket);
    }
  }

  private void tendAlways() {
    while (true) {
      try {
        Thread.sleep(TEND_MILLISECONDS);
        if (!open.isEmpty()) {
          tend();
        }
      } catch (InterruptedException closing) {
        return;
      } catch (RuntimeException e) {
        LoggerFactory.getLogger(Sockets.class).error("The sockets could not be tended", e);
      }
    }
  }

  private void tend() {
    // Listed first, or a socket of a grant made meanwhile would look revoked.
    List<Socket> sockets = List.copyOf(open.values());
    Set<Grant> valid = access.valid().collect(Collectors.toSet());
    for (Socket socket : sockets) {
      Accepted accepted = socket.accepted();
      Role role = Objects.requireNonNull(accepted.grant().person()).role();
      if (valid.contains(accepted.grant()) && authorizer.safeFor(role, accepted.peer())) {
        socket.tend(clock.instant());
      } else {
        socket.end(StatusCode.POLICY_VIOLATION, "The sign-in has expired or was revoked");
      }
    }
  }
}
