package roverlab.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import roverlab.people.Role;
import roverlab.robot.Clock;
import roverlab.robot.MockPi;
import roverlab.robot.SystemClock;
import roverlab.store.Durable;
import roverlab.web.Await;
import roverlab.web.Client;
import roverlab.web.TestServer;

/**
 * How soon a due decision, and an emergency stop, reach mock motor lines while viewers watch. The
 * viewers share the server's JVM, so their work and garbage count against it.
 */
public final class RobotBenchmark {
  private static final int VIEWERS = 50;
  private static final int STOPS = 100;
  private static final String RUN =
      """
      {"on": "robot", "task": {"type": "wall-avoidance", "minutes": 1},
       "learner": {"type": "q-learning", "stepSeconds": 0.05, "epsilon": 0.5}}
      """;

  private final Clock clock = new SystemClock();
  private final MockPi pi = new MockPi(clock);
  private final HttpClient http = HttpClient.newHttpClient();
  private final AtomicLong messages = new AtomicLong();
  private final TestServer server;
  private final Client owner;

  private RobotBenchmark(TestServer server) throws IOException {
    this.server = server;
    owner = server.owner();
    server
        .lab()
        .robot()
        .connection()
        .open(pi, Files.writeString(server.data().resolve("robot.json"), MockPi.WIRING));
  }

  public static void main(String[] arguments) throws Exception {
    Path data = Files.createTempDirectory("robot-benchmark");
    try (TestServer server = TestServer.start(data)) {
      RobotBenchmark benchmark = new RobotBenchmark(server);
      benchmark.decisions();
      benchmark.stops();
    } finally {
      Durable.deleteTree(data);
    }
    System.exit(0);
  }

  /** Each step records the time from when it was due until its lines had been written. */
  private void decisions() {
    String id = startRun();
    watch(id);
    double[] floor = bareTimerMillis();
    owner.await("/api/runs/" + id, run -> run.get("status").asText().equals("finished"));
    JsonNode steps = owner.get("/api/runs/" + id + "/history.json").expect(200).json().get("steps");
    double[] millis =
        steps
            .valueStream()
            .skip(1)
            .mapToDouble(step -> 1000 * step.path("late").asDouble())
            .toArray();
    if (messages.get() < VIEWERS * 60L) {
      throw new IllegalStateException("The viewers got only " + messages + " messages");
    }
    report("Due decision to motor lines, " + VIEWERS + " viewers", millis, 5);
    report("A bare timer's lateness meanwhile: what this machine allows", floor, 5);
  }

  /** Takes about as long as the run, at a period that does not keep step with its decisions. */
  private double[] bareTimerMillis() {
    long period = Clock.nanos(0.047);
    double[] millis = new double[1276];
    for (int i = 0; i < millis.length; i++) {
      long start = clock.now();
      clock.sleep(period);
      millis[i] = (clock.now() - start - period) / 1e6;
    }
    return millis;
  }

  /** From before the client sends its request, so the server's own share is less. */
  private void stops() {
    double[] millis = new double[STOPS];
    for (int stop = 0; stop < STOPS; stop++) {
      String id = startRun();
      List<WebSocket> viewers = watch(id);
      Await.until(() -> pi.high(17), () -> "The motors never started");
      long sentAt = clock.now();
      owner.post("/api/robot/stop").expect(200);
      millis[stop] = (pi.edges().getLast().at() - sentAt) / 1e6;
      owner.await("/api/runs/" + id, run -> run.get("status").asText().equals("stopped"));
      viewers.forEach(WebSocket::abort);
    }
    report("Emergency stop sent to motor lines low, " + VIEWERS + " viewers", millis, 20);
  }

  private String startRun() {
    owner.post("/api/robot/arm").expect(200);
    return owner.post("/api/runs", RUN).expect(201).json().get("id").asText();
  }

  private List<WebSocket> watch(String id) {
    URI live =
        URI.create(server.url("/api/runs/" + id + "/live?charts").replaceFirst("http", "ws"));
    String token = server.token(Role.OWNER, "");
    WebSocket.Listener counting =
        new WebSocket.Listener() {
          @Override
          public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            messages.incrementAndGet();
            socket.request(1);
            return null;
          }
        };
    return Stream.generate(
            () ->
                http.newWebSocketBuilder()
                    .header("Authorization", "Bearer " + token)
                    .buildAsync(live, counting)
                    .join())
        .limit(VIEWERS)
        .toList();
  }

  private static void report(String measure, double[] millis, int targetMillis) {
    double p99 = StatUtils.percentile(millis, 99);
    System.out.printf(
        Locale.ROOT,
        "| %s (%d times) | p99 %.2f ms; median %.2f, worst %.2f | p99 under %d ms: %s |%n",
        measure,
        millis.length,
        p99,
        StatUtils.percentile(millis, 50),
        StatUtils.max(millis),
        targetMillis,
        p99 < targetMillis ? "met" : "**missed**");
  }
}
