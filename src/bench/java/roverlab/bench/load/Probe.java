package roverlab.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import roverlab.control.FilePi;
import roverlab.robot.SystemClock;

/**
 * Measures from a small process of its own, so that the crowd's garbage does not count. It prints
 * milliseconds, one a line: {@code timer SECONDS}, or {@code stops COUNT PORT TOKEN PINS}.
 */
public final class Probe {
  /** Out of step with the robot's decisions. */
  private static final long PERIOD_NANOS = 47_000_000;

  private Probe() {}

  public static void main(String[] arguments) throws Exception {
    double[] millis =
        arguments[0].equals("timer")
            ? timer(Double.parseDouble(arguments[1]))
            : stops(
                Integer.parseInt(arguments[1]),
                Integer.parseInt(arguments[2]),
                arguments[3],
                new FilePi(Path.of(arguments[4]), new SystemClock()));
    Arrays.stream(millis).forEach(System.out::println);
  }

  private static double[] timer(double seconds) {
    double[] late = new double[(int) (seconds * 1e9 / PERIOD_NANOS)];
    for (int tick = 0; tick < late.length; tick++) {
      long due = System.nanoTime() + PERIOD_NANOS;
      while (System.nanoTime() - due < 0) {
        LockSupport.parkNanos(due - System.nanoTime());
      }
      late[tick] = (System.nanoTime() - due) / 1e6;
    }
    return late;
  }

  private static double[] stops(int count, int port, String token, FilePi pi) throws Exception {
    double[] millis = new double[count];
    for (int stop = 0; stop < count; ) {
      post(port, token, "arm", "");
      post(port, token, "drive", "{\"drive\": \"left\"}");
      Thread.sleep(100);
      long sentAt = post(port, token, "stop", "");
      // The lease may have ended the drive first, if this process was held up.
      if (pi.motorsOffSince() > sentAt) {
        millis[stop++] = (pi.motorsOffSince() - sentAt) / 1e6;
      }
      Thread.sleep(100);
    }
    return millis;
  }

  /** Returns when it was sent. */
  private static long post(int port, String token, String action, String body) throws IOException {
    byte[] request =
        "POST /api/robot/%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(action, token, body.length(), body)
            .getBytes(UTF_8);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      long sentAt = System.nanoTime();
      socket.getOutputStream().write(request);
      byte[] status = socket.getInputStream().readNBytes("HTTP/1.1 2".length());

      if (status[status.length - 1] != '2') {
        throw new IOException(action + " was refused");
      }
      return sentAt;
    }
  }
}
