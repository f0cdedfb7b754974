package roverlab.web.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A reply that is held while it is short, and streamed once it turns out not to be. */
final class SpillingReply extends OutputStream {
  private static final int MOST_BYTES_HELD = 1 << 16;

  private final ByteArrayOutputStream start = new ByteArrayOutputStream();
  private final Supplier<OutputStream> opener;
  private @Nullable OutputStream stream;

  SpillingReply(Supplier<OutputStream> opener) {
    this.opener = opener;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (stream == null && start.size() + length > MOST_BYTES_HELD) {
      stream = opener.get();
      start.writeTo(stream);
    }
    (stream == null ? start : stream).write(bytes, offset, length);
  }

  /** The whole reply, unless it has been streamed. */
  Optional<byte[]> held() {
    return stream == null ? Optional.of(start.toByteArray()) : Optional.empty();
  }
}
