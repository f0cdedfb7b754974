package roverlab.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Requests to a test's own server, byte for byte, for what an HTTP client would not send. */
final class RawHttp {
  private RawHttp() {}

  /** The whole reply, headers and all. */
  static String exchange(int port, String request) {
    try (java.net.Socket socket = begin(port, request)) {
      socket.shutdownOutput();
      return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Sends it and leaves the connection open, with a window so small that not reading soon stalls
   * it.
   */
  static java.net.Socket begin(int port, String request) throws IOException {
    java.net.Socket socket = new java.net.Socket();
    socket.setReceiveBufferSize(4096);
    socket.setSoTimeout((int) Client.PATIENCE.toMillis());
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    socket.getOutputStream().write(request.getBytes(ISO_8859_1));
    return socket;
  }

  static int status(java.net.Socket socket) throws IOException {
    return status(
        new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), ISO_8859_1));
  }

  static int status(String reply) {
    return Integer.parseInt(reply.substring("HTTP/1.1 ".length(), "HTTP/1.1 200".length()));
  }

  static String upgrade(String path, String token) {
    return "GET "
        + path
        + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
        + token
        + "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
  }
}
