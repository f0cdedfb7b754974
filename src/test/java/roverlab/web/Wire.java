package roverlab.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpClient;
import java.util.concurrent.CompletableFuture;

/** A loopback relay to a test's server. Cut, it is like lost Wi-Fi: silent, and closing nothing. */
public final class Wire implements AutoCloseable {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private volatile CompletableFuture<Void> whole = CompletableFuture.completedFuture(null);

  public Wire(int port) throws IOException {
    Thread.startVirtualThread(() -> accept(port));
  }

  public String url() {
    return "http://127.0.0.1:" + listener.getLocalPort();
  }

  Client client() {
    return new Client(http, url());
  }

  public void cut() {
    whole = new CompletableFuture<>();
  }

  public void mend() {
    whole.complete(null);
  }

  @Override
  public void close() throws IOException {
    mend();
    http.shutdownNow();
    listener.close();
  }

  private void accept(int port) {
    try {
      while (true) {
        Socket near = listener.accept();
        Socket far = new Socket(InetAddress.getLoopbackAddress(), port);
        Thread.startVirtualThread(() -> carry(near, far));
        Thread.startVirtualThread(() -> carry(far, near));
      }
    } catch (IOException closed) {
      mend();
    }
  }

  private void carry(Socket from, Socket to) {
    byte[] bytes = new byte[8192];
    try (to) {
      for (int length = 0; length >= 0; ) {
        to.getOutputStream().write(bytes, 0, length);
        length = from.getInputStream().read(bytes);
        whole.join();
      }
    } catch (IOException closed) {
      // One end has gone, and the other follows.
    }
  }
}
