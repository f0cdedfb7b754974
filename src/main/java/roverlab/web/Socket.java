package roverlab.web;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;

/** One open WebSocket and the thread that talks on it. */
final class Socket implements Conversation.Outlet {
  private static final Logger LOG = LoggerFactory.getLogger(Socket.class);

  private final Session session;
  private final Conversation conversation;
  private final View view;
  private final Thread thread;

  Socket(Session session, Conversation conversation, View view) {
    this.session = session;
    this.conversation = conversation;
    this.view = view;
    thread = Thread.ofVirtual().name("socket").unstarted(this::talk);
  }

  void start() {
    thread.start();
  }

  void heard(String message) {
    conversation.heard(message);
  }

  void closed() {
    thread.interrupt();
  }

  @Override
  public void send(Object value) throws IOException, InterruptedException {
    sendText(view.json(value));
  }

  @Override
  public void sendText(String json) throws IOException, InterruptedException {
    Callback.Completable sent = new Callback.Completable();
    session.sendText(json, sent);
    try {
      sent.get();
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    }
  }

  private void talk() {
    int status = StatusCode.SERVER_ERROR;
    try {
      conversation.talk(this);
      status = StatusCode.NORMAL;
    } catch (IOException | InterruptedException | Refusal e) {
      LOG.debug("A socket ended", e);
    } catch (RuntimeException e) {
      LOG.error("A socket failed", e);
    } finally {
      session.close(status, null, Callback.NOOP);
    }
  }
}
