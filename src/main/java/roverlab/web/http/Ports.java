package roverlab.web.http;

import io.javalin.config.JettyConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.Objects;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.DetectorConnectionFactory;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.SslConnectionFactory;
import org.eclipse.jetty.util.IO;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;
import roverlab.access.Address;
import roverlab.access.Certificate;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * The listening sockets, taken before anything else starts so that a busy port stops nothing
 * halfway.
 */
public final class Ports implements AutoCloseable {
  /** Room for a whole class connecting in the same instant. */
  private static final int BACKLOG = 512;

  private final ServerSocketChannel plain;
  private final @Nullable ServerSocketChannel secure;
  private final @Nullable Certificate certificate;
  private final Address address;
  private volatile SslContextFactory.@Nullable Server serving;

  /** {@code certificate} is needed if the address has an HTTPS port. */
  public Ports(Address asked, @Nullable Certificate certificate) {
    this.certificate = certificate;
    plain = bind(asked.host(), asked.port(), "--port");
    Integer httpsPort = asked.httpsPort();
    try {
      secure = httpsPort == null ? null : bind(asked.host(), httpsPort, "--https-port");
    } catch (Refusal refusal) {
      IO.close(plain);
      throw refusal;
    }
    Integer securePort = secure == null ? null : secure.socket().getLocalPort();
    address =
        new Address(asked.host(), plain.socket().getLocalPort(), securePort, asked.publicUrl());
  }

  /** With the ports that were really given, where 0 was asked for. */
  public Address address() {
    return address;
  }

  @Override
  public void close() {
    IO.close(plain);
    IO.close(secure);
  }

  /** New connections get this certificate; open ones go on. */
  public void useCertificate(Certificate renewed) {
    try {
      Objects.requireNonNull(serving).reload(tls -> tls.setSslContext(renewed.context()));
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  public void serveWith(JettyConfig jetty) {
    jetty.addConnector((server, http) -> connector(server, plain, new HttpConnectionFactory(http)));
    ServerSocketChannel channel = secure;
    if (channel != null) {
      jetty.addConnector(
          (server, http) -> {
            SslContextFactory.Server tls = new SslContextFactory.Server();
            serving = tls;
            tls.setSslContext(Objects.requireNonNull(certificate).context());
            HttpConfiguration https = new HttpConfiguration(http);
            // The lab's address may change after its certificate is made; the authorizer checks the
            // host.
            https.addCustomizer(new SecureRequestCustomizer(false));
            return connector(
                server,
                channel,
                // Whoever types this port without https:// is led in too.
                new DetectorConnectionFactory(new SslConnectionFactory(tls, "http/1.1")),
                new HttpConnectionFactory(https));
          });
    }
  }

  private static ServerConnector connector(
      org.eclipse.jetty.server.Server server,
      ServerSocketChannel channel,
      ConnectionFactory... protocols) {
    ServerConnector connector = new FairConnector(server, protocols);
    try {
      connector.open(channel);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return connector;
  }

  private static ServerSocketChannel bind(String host, int port, String option) {
    ServerSocketChannel channel = null;
    try {
      channel = ServerSocketChannel.open();
      return channel.bind(new InetSocketAddress(host, port), BACKLOG);
    } catch (IOException e) {
      IO.close(channel);
      String cause = String.valueOf(e.getMessage());
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          cause.contains("in use")
              ? Text.of(
                  "Port {0} is already in use on {1}. Stop what uses it, or choose another with {2}.",
                  port, host, option)
              : Text.of(
                  "Port {0} cannot be opened on {1}: {2}. Check --host and {3}.",
                  port, host, cause, option));
    }
  }
}
