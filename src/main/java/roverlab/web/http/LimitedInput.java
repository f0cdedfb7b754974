package roverlab.web.http;

import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.io.InputStream;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** A request's body, refused as soon as it is known to be too long: before reading, if declared. */
final class LimitedInput extends InputStream {
  private final InputStream body;
  private final long limitBytes;
  private long readBytes;

  LimitedInput(ServletRequest request, long limitBytes) throws IOException {
    check(request.getContentLengthLong(), limitBytes);
    this.limitBytes = limitBytes;
    body = request.getInputStream();
  }

  @Override
  public int read() throws IOException {
    int next = body.read();
    count(next < 0 ? 0 : 1);
    return next;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int got = body.read(into, offset, length);
    count(Math.max(got, 0));
    return got;
  }

  private void count(int bytes) {
    readBytes += bytes;
    check(readBytes, limitBytes);
  }

  private static void check(long bytes, long limitBytes) {
    if (bytes > limitBytes) {
      throw new Refusal(
          Refusal.Kind.TOO_LARGE,
          Text.of("The request is over the limit of {0} bytes.", limitBytes));
    }
  }
}
