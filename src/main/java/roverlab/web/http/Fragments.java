package roverlab.web.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;

/**
 * Cuts UTF-8 text into the fragments of one WebSocket message, so that none is held whole. The
 * bytes leave as they are: each copy for each viewer would bring the next collection nearer.
 */
final class Fragments extends OutputStream {
  private static final int MOST_BYTES_HELD = 1 << 14;

  /** Waits until the network has taken the fragment. */
  interface Sink {
    void send(Frame fragment) throws IOException;
  }

  private static final class Held extends ByteArrayOutputStream {
    Held() {
      super(1 << 10);
    }

    ByteBuffer take() {
      ByteBuffer taken = ByteBuffer.wrap(buf, 0, count);
      reset();
      return taken;
    }
  }

  private final Sink sink;
  private final Held held = new Held();
  private boolean begun;

  Fragments(Sink sink) {
    this.sink = sink;
  }

  boolean begun() {
    return begun;
  }

  @Override
  public void write(int value) throws IOException {
    makeRoom(1);
    held.write(value);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    makeRoom(count);
    if (count > MOST_BYTES_HELD) {
      send(ByteBuffer.wrap(bytes, offset, count), false);
    } else {
      held.write(bytes, offset, count);
    }
  }

  private void makeRoom(int count) throws IOException {
    if (held.size() > 0 && held.size() + count > MOST_BYTES_HELD) {
      send(held.take(), false);
    }
  }

  void end() throws IOException {
    send(held.take(), true);
  }

  private void send(ByteBuffer bytes, boolean last) throws IOException {
    Frame fragment = new Frame(begun ? OpCode.CONTINUATION : OpCode.TEXT, last, bytes);
    begun = true;
    sink.send(fragment);
  }
}
