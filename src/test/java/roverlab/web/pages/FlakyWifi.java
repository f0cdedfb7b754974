package roverlab.web.pages;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** A loopback relay to the test's server that can lose all traffic while leaving sockets open. */
final class FlakyWifi implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private volatile boolean down;

  FlakyWifi(int serverPort) throws IOException {
    Thread.startVirtualThread(() -> relayTo(serverPort));
  }

  int port() {
    return listener.getLocalPort();
  }

  void setDown(boolean down) {
    this.down = down;
  }

  private void relayTo(int serverPort) {
    try {
      while (true) {
        Socket near = listener.accept();
        Socket far = new Socket(listener.getInetAddress(), serverPort);
        Thread.startVirtualThread(() -> copy(near, far));
        Thread.startVirtualThread(() -> copy(far, near));
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  /** A connection that has lost bytes stays silent for good. */
  private void copy(Socket from, Socket to) {
    byte[] buffer = new byte[8192];
    boolean lost = false;
    try (from;
        to) {
      for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
        lost |= down;
        to.getOutputStream().write(buffer, 0, lost ? 0 : count);
      }
    } catch (IOException closed) {
      // Either end may hang up.
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
