package roverlab.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import roverlab.web.Client;

/** A running server, ours or a peer's, on loopback. */
final class Dashboard implements AutoCloseable {
  private static final Duration LONGEST_LAUNCH = Duration.ofMinutes(1);

  final String address;
  final Client client;
  final double launchSeconds;
  private final Process process;

  /**
   * Launches it and waits for its first page.
   *
   * @param command is followed by the port
   */
  Dashboard(Path scratch, String token, List<Object> command) throws Exception {
    List<Object> words = new ArrayList<>(command);
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      words.addAll(List.of("--host", "127.0.0.1", "--port", free.getLocalPort()));
      address = "http://127.0.0.1:" + free.getLocalPort();
    }
    HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    client = new Client(http, address).bearing(token);
    Path log = scratch.resolve("server.log");
    long start = System.nanoTime();
    process =
        Timing.command(scratch, words.toArray())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    while (!servesItsPage()) {
      if (!process.isAlive() || System.nanoTime() - start > LONGEST_LAUNCH.toNanos()) {
        close();
        throw new IOException(command + " did not start: " + Files.readString(log));
      }
      Thread.sleep(10);
    }
    launchSeconds = (System.nanoTime() - start) / 1e9;
  }

  /** Of the process and its children. */
  double residentMebibytes() throws IOException {
    double kibibytes = 0;
    for (ProcessHandle each : family()) {
      for (String line : Files.readAllLines(Path.of("/proc/" + each.pid() + "/status"))) {
        if (line.startsWith("VmRSS:")) {
          kibibytes += Double.parseDouble(line.replaceAll("\\D", ""));
        }
      }
    }
    return kibibytes / 1024;
  }

  @Override
  public void close() {
    family().forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private List<ProcessHandle> family() {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
  }

  private boolean servesItsPage() {
    try {
      return client.get("/").status() == 200;
    } catch (UncheckedIOException notListeningYet) {
      return false;
    }
  }
}
