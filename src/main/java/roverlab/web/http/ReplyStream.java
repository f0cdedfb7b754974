package roverlab.web.http;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;

/** A reply's body. Closing it does nothing: only a handler that returns has written all of it. */
final class ReplyStream extends OutputStream {
  private final Context context;
  private boolean begun;

  ReplyStream(Context context) {
    this.context = context;
  }

  boolean begun() {
    return begun;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (!begun && context.protocol().equals("HTTP/1.1")) {
      // Even if the connection is to close: only chunks let a client tell a cut from the end.
      context.header("Transfer-Encoding", "chunked");
    }
    begun = true;
    context.outputStream().write(bytes, offset, length);
  }

  @Override
  public void flush() throws IOException {
    if (begun) {
      context.res().flushBuffer();
    }
  }
}
