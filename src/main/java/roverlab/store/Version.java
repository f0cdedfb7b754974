package roverlab.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * The release and the commit, such as {@code 1.2.3+c1c72bc9e0}, as records and exports carry them.
 * The build gets them from {@code deploy/version}.
 */
public final class Version {
  private static final String CURRENT = read();

  private Version() {}

  public static String current() {
    return CURRENT;
  }

  /** Maven also captures warnings, such as bash's about a locale that is not installed. */
  static String lastLine(String printed) {
    return printed.lines().toList().getLast();
  }

  private static String read() {
    try (InputStream in = Objects.requireNonNull(Version.class.getResourceAsStream("/version"))) {
      return lastLine(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
