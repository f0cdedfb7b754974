package roverlab.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Cuts UTF-8 text into the fragments of one WebSocket message, so that none is held whole. */
final class Fragments extends OutputStream {
  private static final int FRAGMENT_BYTES = 1 << 14;

  /** Waits until the network has taken the fragment. */
  interface Sink {
    void send(String fragment, boolean last) throws IOException;
  }

  private final Sink sink;
  private final byte[] buffer = new byte[FRAGMENT_BYTES];
  private int length;
  private boolean begun;

  Fragments(Sink sink) {
    this.sink = sink;
  }

  boolean begun() {
    return begun;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    for (int done = 0; done < count; ) {
      if (length == buffer.length) {
        sendWholeCharacters();
      }
      int part = Math.min(count - done, buffer.length - length);
      System.arraycopy(bytes, offset + done, buffer, length, part);
      length += part;
      done += part;
    }
  }

  private void sendWholeCharacters() throws IOException {
    int lastStart = length - 1;
    while ((buffer[lastStart] & 0xC0) == 0x80) {
      lastStart--;
    }
    begun = true;
    sink.send(new String(buffer, 0, lastStart, UTF_8), false);
    length -= lastStart;
    System.arraycopy(buffer, lastStart, buffer, 0, length);
  }

  void end() throws IOException {
    sink.send(new String(buffer, 0, length, UTF_8), true);
  }
}
