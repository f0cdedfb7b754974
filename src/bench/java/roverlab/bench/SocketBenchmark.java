package roverlab.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.hipparchus.stat.StatUtils;
import roverlab.cli.LabProcess;
import roverlab.settings.Json;

/**
 * From a step's due time to its arrival at each of 100 viewers. Steps are due at exact intervals;
 * the schedule's origin is taken from the quickest arrival of all, which thus counts as no delay.
 */
final class SocketBenchmark {
  private static final int VIEWERS = 100;
  private static final Duration SETTLING = Duration.ofSeconds(5);
  private static final Duration WATCHING = Duration.ofSeconds(20);
  private static final String RUN =
      "{'task': 'wall-avoidance', 'learner': {'type': 'q-learning', 'stepSeconds': 0.05}, 'speed': 1}";

  private record Arrival(long nanos, String message) {}

  private SocketBenchmark() {}

  static void run(Path data) throws Exception {
    Queue<Arrival> arrivals = new ConcurrentLinkedQueue<>();
    HttpClient http = HttpClient.newBuilder().executor(Runnable::run).build();
    try (LabProcess lab = LabProcess.shipped(data)) {
      String live = "/api/runs/" + Runs.start(lab.owner(), RUN) + "/live?after=-1";
      for (int viewer = 0; viewer < VIEWERS; viewer++) {
        http.newWebSocketBuilder()
            .header("Authorization", "Bearer " + lab.token())
            .buildAsync(
                URI.create(lab.address().replace("http", "ws") + live), new Viewer(arrivals))
            .join();
      }
      Thread.sleep(SETTLING);
      arrivals.clear();
      Thread.sleep(WATCHING);
    } finally {
      http.shutdownNow();
    }

    List<Double> offsets = new ArrayList<>();
    for (Arrival arrival : arrivals) {
      for (JsonNode step : Json.MAPPER.readTree(arrival.message).path("steps")) {
        offsets.add(arrival.nanos / 1e6 - step.path("t").asDouble() * 1000);
      }
    }
    double origin = offsets.stream().min(Double::compare).orElseThrow();
    double[] delays = offsets.stream().mapToDouble(offset -> offset - origin).toArray();
    double p99 = StatUtils.percentile(delays, 99);
    Table.header("Measure", "roverlab", "Target");
    Table.row(
        "Step to socket, 100 viewers, 20 steps a second",
        "median %.1f ms, p99 %.1f ms, worst %.1f ms of %d"
            .formatted(StatUtils.percentile(delays, 50), p99, StatUtils.max(delays), delays.length),
        "p99 " + Table.under(10, "ms", p99));
  }

  /** Keeps messages unparsed until the end, to leave the cores to the server. */
  private static final class Viewer implements WebSocket.Listener {
    private final Queue<Arrival> arrivals;
    private final StringBuilder message = new StringBuilder();

    Viewer(Queue<Arrival> arrivals) {
      this.arrivals = arrivals;
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean whole) {
      message.append(part);
      if (whole) {
        arrivals.add(new Arrival(System.nanoTime(), message.toString()));
        message.setLength(0);
      }
      socket.request(1);
      return null;
    }
  }
}
