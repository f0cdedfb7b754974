package roverlab.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads only whole lines, as bytes: a last line with no end is torn, or still being written. */
public final class LineReader implements Closeable {
  private final InputStream in;
  private final byte[] buffer;
  private int start;
  private int end;

  public LineReader(InputStream in, int maxLineBytes) {
    this.buffer = new byte[maxLineBytes];
    this.in = in;
  }

  public byte @Nullable [] next() throws IOException {
    int scanned = start;
    while (true) {
      for (; scanned < end; scanned++) {
        if (buffer[scanned] == '\n') {
          byte[] line = Arrays.copyOfRange(buffer, start, scanned);
          start = scanned + 1;
          return line;
        }
      }
      if (end - start == buffer.length) {
        throw new IOException("the line is over " + buffer.length + " bytes long");
      }
      System.arraycopy(buffer, start, buffer, 0, end - start);
      end -= start;
      scanned = end;
      start = 0;
      int read = in.read(buffer, end, buffer.length - end);
      if (read < 0) {
        return null;
      }
      end += read;
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
