package roverlab.cli;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import roverlab.access.Address;
import roverlab.access.Certificate;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** Where and how the server listens. */
final class AddressOptions {
  private static final int LAST_PORT = 65_535;

  /** 80 gives 443, and 8080 gives 8443. */
  private static final int HTTPS_OFFSET = 363;

  @Option(
      names = "--host",
      paramLabel = "H",
      description =
          "The address to listen on; 0.0.0.0 shares the lab with the network. Default: ${DEFAULT-VALUE}.")
  private String host = Address.USUAL_HOST;

  @Option(
      names = "--port",
      paramLabel = "P",
      description = "The HTTP port; 0 takes any free one. Default: ${DEFAULT-VALUE}.")
  private int port = Address.USUAL_PORT;

  @Option(
      names = "--https-port",
      paramLabel = "P",
      description =
          "The HTTPS port, opened whenever --host is not loopback. Default: 443 beside 80, 8443 beside 8080, and so on.")
  private @Nullable Integer httpsPort;

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description =
          "The address that people use, if it is not the machine's own name: https://robot.example.edu")
  private @Nullable String publicUrl;

  @Option(
      names = "--certificate",
      paramLabel = "FILE",
      description =
          "Your own certificate chain for HTTPS, as PEM. Default: one that the lab makes for itself.")
  private @Nullable Path certificate;

  @Option(
      names = "--key",
      paramLabel = "FILE",
      description = "Its private key, as PEM. Default: the certificate's file.")
  private @Nullable Path key;

  Address address() {
    requirePort("--port", port);
    Integer secure = httpsPort;
    if ((!isLoopback() || certificate != null) && secure == null) {
      secure = port == 0 || port + HTTPS_OFFSET > LAST_PORT ? 0 : port + HTTPS_OFFSET;
    }
    if (secure != null) {
      requirePort("--https-port", secure);
    }
    return new Address(host, port, secure, publicUrl == null ? null : origin(publicUrl));
  }

  @Nullable Certificate certificate() {
    if (certificate == null && key != null) {
      throw Refusal.badField("--key", Text.of("needs --certificate too"));
    }
    return certificate == null
        ? null
        : Certificate.read(certificate, key == null ? certificate : key);
  }

  private boolean isLoopback() {
    try {
      return InetAddress.getByName(host).isLoopbackAddress();
    } catch (UnknownHostException e) {
      throw Refusal.badField("--host", Text.of("{0} is not an address of this machine", host));
    }
  }

  private static void requirePort(String option, int number) {
    if (number < 0 || number > LAST_PORT) {
      throw Refusal.badField(
          option, Text.of("must be a whole number from {0} to {1}", 0, LAST_PORT));
    }
  }

  /** Spelled as a browser spells an Origin. */
  private static String origin(String typed) {
    String url = typed.strip().toLowerCase(Locale.ROOT).replaceFirst("/$", "");
    if (!url.matches("https?://[^/?#@]+") || !hasHost(url)) {
      throw Refusal.badField(
          "--public-url", Text.of("must look like https://robot.example.edu, with no path"));
    }
    return url.replaceFirst(url.startsWith("https") ? ":443$" : ":80$", "");
  }

  private static boolean hasHost(String url) {
    try {
      return new URI(url).getHost() != null;
    } catch (URISyntaxException e) {
      return false;
    }
  }
}
