package roverlab.web.http;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/**
 * Where a request came from. Only a proxy on this machine is believed about that.
 *
 * @param local from this machine itself, and not passed on by a proxy
 */
public record Peer(String address, boolean local, boolean https) {
  static Peer of(HttpServletRequest request) {
    String address = request.getRemoteAddr();
    if (!isLoopback(address)) {
      return new Peer(address, false, request.isSecure());
    }
    String client = lastOf(request.getHeader("X-Forwarded-For"));
    String scheme = lastOf(request.getHeader("X-Forwarded-Proto"));
    boolean https = scheme == null ? request.isSecure() : scheme.equalsIgnoreCase("https");
    return new Peer(client == null ? address : client, client == null, https);
  }

  public static boolean isLoopback(String address) {
    return address.startsWith("127.") || address.equals("[0:0:0:0:0:0:0:1]");
  }

  /** Whether nobody on the network could have read the request. */
  boolean confidential() {
    return local || https;
  }

  /** A proxy appends what it saw to whatever the client claimed. */
  private static @Nullable String lastOf(@Nullable String list) {
    return list == null ? null : list.substring(list.lastIndexOf(',') + 1).strip();
  }
}
