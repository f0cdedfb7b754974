package roverlab.robot.camera;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Clock;

/**
 * Relays the robot's camera one picture at a time. All viewers share each picture, so a class costs
 * the camera no more than one viewer does, and a slow link drops pictures instead of lagging.
 */
public final class Camera {
  public static final int MAX_PICTURE_BYTES = 4 << 20;
  private static final int MAX_HEADER_BYTES = 4096;
  private static final int PATIENCE_MILLIS = 3000;
  private static final long PICTURE_LASTS_NANOS = Clock.nanos(0.1);
  private static final long FAILURE_LASTS_NANOS = Clock.nanos(2);
  private static final Pattern PART_LENGTH =
      Pattern.compile("(?is).*content-length: *(\\d{1,9})\r?\n(.*\n)?\r?\n");

  private final ReentrantLock fetching = new ReentrantLock();
  private volatile @Nullable Shot latest;

  /** A picture, or the refusal that stands for it. */
  private record Shot(String address, Supplier<byte[]> picture, long staleAt) {}

  /** The latest JPEG from a snapshot or MJPEG address. Only one caller waits for the camera. */
  public byte[] picture(String address) {
    Shot shot = latest;
    if (shot == null || !shot.address().equals(address)) {
      fetching.lock();
    } else if (!fetching.tryLock()) {
      return shot.picture().get();
    }
    try {
      shot = latest;
      if (shot == null
          || !shot.address().equals(address)
          || System.nanoTime() - shot.staleAt() >= 0) {
        shot = shoot(address);
        latest = shot;
      }
    } finally {
      fetching.unlock();
    }
    return shot.picture().get();
  }

  private static Shot shoot(String address) {
    try {
      byte[] picture = fetch(address);
      return new Shot(address, () -> picture, System.nanoTime() + PICTURE_LASTS_NANOS);
    } catch (IOException e) {
      Text why =
          Text.of(
              "The camera gives no picture ({0}). Check that its server runs, and the camera address in the wiring.",
              String.valueOf(e.getMessage()));
      return new Shot(
          address,
          () -> {
            throw new Refusal(Refusal.Kind.CONFLICT, why);
          },
          System.nanoTime() + FAILURE_LASTS_NANOS);
    }
  }

  private static byte[] fetch(String address) throws IOException {
    HttpURLConnection camera =
        (HttpURLConnection) URI.create(address).toURL().openConnection(Proxy.NO_PROXY);
    camera.setConnectTimeout(PATIENCE_MILLIS);
    camera.setReadTimeout(PATIENCE_MILLIS);
    camera.setInstanceFollowRedirects(false);
    try {
      if (camera.getResponseCode() != HttpURLConnection.HTTP_OK) {
        throw new IOException("HTTP " + camera.getResponseCode());
      }
      InputStream in = new BufferedInputStream(camera.getInputStream());
      boolean stream = String.valueOf(camera.getContentType()).startsWith("multipart/");
      byte[] picture =
          in.readNBytes(
              Math.min(stream ? firstPartLength(in) : Integer.MAX_VALUE, MAX_PICTURE_BYTES + 1));
      // Anything else is refused, so that the relay can never show another server's page.
      if (picture.length < 2
          || picture[0] != (byte) 0xFF
          || picture[1] != (byte) 0xD8
          || picture.length > MAX_PICTURE_BYTES) {
        throw new IOException("not a JPEG of at most " + (MAX_PICTURE_BYTES >> 20) + " MB");
      }
      return picture;
    } finally {
      camera.disconnect();
    }
  }

  /** Reads up to the end of the first part's headers. */
  private static int firstPartLength(InputStream in) throws IOException {
    StringBuilder headers = new StringBuilder();
    for (int next = in.read(); next >= 0 && headers.length() < MAX_HEADER_BYTES; next = in.read()) {
      headers.append((char) next);
      Matcher length = PART_LENGTH.matcher(headers);
      if (next == '\n' && length.matches()) {
        return Integer.parseInt(length.group(1));
      }
    }
    throw new IOException("no Content-Length in the stream");
  }
}
