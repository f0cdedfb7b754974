package roverlab.web.http;

import io.javalin.http.Context;
import java.util.Locale;
import java.util.regex.Pattern;
import roverlab.access.Address;
import roverlab.access.Machine;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** Keeps other web sites from using a visitor's browser to reach the lab. */
record SameSite(Address address) {
  private static final Pattern NEEDS_NO_LOOKUP =
      Pattern.compile("localhost|(\\d{1,3}\\.){3}\\d{1,3}|\\[[0-9a-f:.]+]");

  /** A stranger's name that resolves to this machine would make their pages count as ours. */
  void requireOwnHost(Context context) {
    String host = context.req().getServerName().toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
    if (!NEEDS_NO_LOOKUP.matcher(host).matches()
        && !host.equalsIgnoreCase(address.publicHost())
        && !host.equalsIgnoreCase(address.host())
        && !Machine.names().contains(host)) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of(
              "This lab does not answer to the host name {0}. Use its IP address, or start it with --public-url.",
              host));
    }
  }

  void requireOwnOrigin(Context context) {
    String origin = context.header("Origin");
    String own = (Peer.of(context.req()).https() ? "https://" : "http://") + context.header("Host");
    if (origin == null
        || !(origin.equalsIgnoreCase(own) || origin.equalsIgnoreCase(address.publicUrl()))) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of(
              "The request's Origin is not this lab's own. A script should send a bearer token, not a cookie."));
    }
  }
}
