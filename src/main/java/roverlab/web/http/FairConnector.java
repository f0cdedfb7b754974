package roverlab.web.http;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;

/**
 * Once a port is crowded, turns away the addresses that crowd it. A plain limit on connections
 * would turn away the emergency stop too.
 */
final class FairConnector extends ServerConnector {
  FairConnector(org.eclipse.jetty.server.Server server, ConnectionFactory... protocols) {
    super(server, 1, 1, protocols);
  }

  @Override
  protected void onEndPointOpened(EndPoint opened) {
    super.onEndPointOpened(opened);
    InetAddress from = addressOf(opened);
    if (from != null
        && getConnectedEndPoints().size() > Limits.CONNECTIONS
        && getConnectedEndPoints().stream()
            .filter(other -> from.equals(addressOf(other)))
            .skip(Limits.CONNECTIONS_OF_AN_ADDRESS_IN_A_CROWD)
            .findAny()
            .isPresent()) {
      opened.close();
    }
  }

  private static @Nullable InetAddress addressOf(EndPoint endPoint) {
    return endPoint.getRemoteSocketAddress() instanceof InetSocketAddress remote
        ? remote.getAddress()
        : null;
  }
}
