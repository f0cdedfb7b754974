package roverlab.access;

import java.io.IOException;
import java.net.URI;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.settings.Json;
import roverlab.store.DataFolder;

/**
 * Where a server listens. The last one is stored, so that {@code roverlab link} needs no options.
 *
 * @param httpsPort null if it serves plain HTTP alone, as it does on loopback
 * @param publicUrl scheme, host and port by which people reach it, if not the machine's own
 */
public record Address(
    int format, String host, int port, @Nullable Integer httpsPort, @Nullable String publicUrl) {
  public static final String USUAL_HOST = "127.0.0.1";
  public static final int USUAL_PORT = 8080;
  private static final String FILE = "address.json";

  public Address {
    Objects.requireNonNull(host);
    if (publicUrl != null && URI.create(publicUrl).getHost() == null) {
      throw new IllegalArgumentException("No host in " + publicUrl);
    }
  }

  public Address(String host, int port, @Nullable Integer httpsPort, @Nullable String publicUrl) {
    this(1, host, port, httpsPort, publicUrl);
  }

  public static Address lastUsed(DataFolder data) {
    Address usual = new Address(USUAL_HOST, USUAL_PORT, null, null);
    try {
      return Objects.requireNonNullElse(
          Json.MAPPER.readValue(new AccessFolder(data).file(FILE).toFile(), Address.class), usual);
    } catch (IOException neverServed) {
      return usual;
    }
  }

  /** A disk that cannot take it is no reason not to serve. */
  public void remember(DataFolder data) {
    AccessFolder folder = new AccessFolder(data);
    try {
      if (!equals(lastUsed(data))) {
        folder.replace(FILE, Json.write(this));
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(Address.class)
          .warn("roverlab link will not know this server's address: {}", e.toString());
    }
  }

  /** Whether other machines can reach the lab, directly or through a proxy. */
  public boolean shared() {
    return httpsPort != null || publicUrl != null;
  }

  public boolean offersHttps() {
    return httpsPort != null || hasHttpsUrl();
  }

  public @Nullable String publicHost() {
    return publicUrl == null ? null : URI.create(publicUrl).getHost();
  }

  /** HTTPS wherever the owner's token would cross a network. */
  public String forOwner() {
    if (publicUrl != null && hasHttpsUrl()) {
      return publicUrl;
    }
    return httpsPort == null
        ? plainAt(host)
        : secureAt(
            Objects.requireNonNullElseGet(
                publicHost(), () -> everywhere() ? Machine.lastingName() : host));
  }

  public String ownerLink(String token) {
    return forOwner() + "/?token=" + token;
  }

  /**
   * By number rather than mDNS name, which some phones cannot look up.
   *
   * @param reachedAt the machine's address on the owner's network, if that is known
   */
  public String forGuests(boolean httpsOnly, @Nullable String reachedAt) {
    if (publicUrl != null) {
      return httpsOnly && offersHttps() ? forOwner() : publicUrl;
    }
    String name = everywhere() ? Objects.requireNonNullElseGet(reachedAt, Machine::address) : host;
    return httpsOnly && httpsPort != null ? secureAt(name) : plainAt(name);
  }

  /** The HTTPS address under the name that someone used for plain HTTP. */
  public String secureAt(String name) {
    return httpsPort == null || (name.equalsIgnoreCase(publicHost()) && hasHttpsUrl())
        ? forOwner()
        : url("https", name, httpsPort, 443);
  }

  private boolean hasHttpsUrl() {
    return publicUrl != null && publicUrl.startsWith("https:");
  }

  public String plainAt(String name) {
    return url("http", name, port, 80);
  }

  private boolean everywhere() {
    return host.matches("[0.:\\[\\]]+");
  }

  private static String url(String scheme, String name, int port, int implied) {
    String bracketed = name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name;
    return scheme + "://" + bracketed + (port == implied ? "" : ":" + port);
  }
}
