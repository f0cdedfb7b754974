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
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import roverlab.cli.LabProcess;
import roverlab.cli.ServeOnFilePins;
import roverlab.control.FilePi;
import roverlab.robot.Clock;
import roverlab.robot.SystemClock;
import roverlab.store.Durable;
import roverlab.web.Await;
import roverlab.web.Client;

/**
 * How soon a due decision, and an emergency stop, reach the motor lines while viewers watch, and
 * how soon the server cuts them once the robot's process is lost. Server and robot are processes of
 * their own with the shipped flags, and the lines are files.
 */
public final class RobotBenchmark {
  private static final int VIEWERS = 50;
  private static final int STOPS = Integer.getInteger("stops", 100);
  private static final int LOSSES = Integer.getInteger("losses", 10);
  private static final String RUN =
      """
      {"on": "robot", "task": {"type": "wall-avoidance", "minutes": 1},
       "learner": {"type": "q-learning", "stepSeconds": 0.05, "epsilon": 0.5}}
      """;

  private final Clock clock = new SystemClock();
  private final HttpClient http = HttpClient.newHttpClient();
  private final AtomicLong messages = new AtomicLong();
  private final FilePi pi;
  private final LabProcess server;
  private final Client owner;

  private RobotBenchmark(LabProcess server, FilePi pi) {
    this.server = server;
    this.pi = pi;
    owner = server.owner();
    owner.send("PUT", "/api/robot/wiring", FilePi.WIRING.formatted("{}")).expect(200);
  }

  /** Takes the parts to run: decisions, stops and losses; by default all. */
  public static void main(String[] arguments) throws Exception {
    List<String> parts =
        arguments.length == 0 ? List.of("decisions", "stops", "losses") : List.of(arguments);
    Path folder = Files.createTempDirectory("robot-benchmark");
    Path data = folder.resolve("data");
    ProcessBuilder java = LabProcess.java(ServeOnFilePins.class);
    java.command()
        .addAll(
            java.command().indexOf("-cp"), List.of(System.getProperty("serverFlags").split(" ")));
    try (LabProcess server = new LabProcess(java, data, Map.of())) {
      RobotBenchmark benchmark = new RobotBenchmark(server, FilePi.beside(data));
      for (String part : parts) {
        switch (part) {
          case "decisions" -> benchmark.decisions();
          case "stops" -> benchmark.stops();
          default -> benchmark.losses();
        }
      }
    } finally {
      Durable.deleteTree(folder);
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
    report(
        "Due decision to motor lines, " + VIEWERS + " viewers",
        millis,
        "p99 within 1 ms of the timer's",
        StatUtils.percentile(millis, 99) < StatUtils.percentile(floor, 99) + 1);
    System.out.println(
        row("A bare timer's lateness meanwhile: what this machine allows", floor) + " |");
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
      awaitDriving(id);
      long sentAt = System.nanoTime();
      owner.post("/api/robot/stop").expect(200);
      millis[stop] = millisUntilLow(sentAt);
      owner.await("/api/runs/" + id, run -> run.get("status").asText().equals("stopped"));
      viewers.forEach(WebSocket::abort);
    }
    report(
        "Emergency stop sent to motor lines low, " + VIEWERS + " viewers",
        millis,
        "worst under 20 ms",
        StatUtils.max(millis) < 20);
  }

  /** From before the command that sends the signal is started. */
  private void losses() throws IOException, InterruptedException {
    for (String signal : List.of("KILL", "STOP")) {
      double[] millis = new double[LOSSES];
      for (int loss = 0; loss < LOSSES; loss++) {
        String id = startRun();
        awaitDriving(id);
        long pid = FilePi.robotsOf(server.process()).getFirst().pid();
        long sentAt = System.nanoTime();
        new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pid).start().waitFor();
        millis[loss] = millisUntilLow(sentAt);
        owner.await("/api/runs/" + id, run -> run.hasNonNull("endReason"));
        owner.await("/api/robot", robot -> robot.get("kind").asText().equals("real"));
      }
      report(
          "Robot's process "
              + (signal.equals("KILL") ? "killed" : "frozen")
              + " to motor lines low",
          millis,
          "worst within the lease of 300 ms",
          StatUtils.max(millis) < 300);
    }
  }

  private void awaitDriving(String id) {
    owner.await("/api/runs/" + id + "/steps", steps -> steps.toString().contains("\"n\":1"));
    Await.until(() -> !pi.motorsOff(), () -> "The motors never started");
  }

  private double millisUntilLow(long from) {
    Await.until(pi::motorsOff, () -> "The motors never stopped");
    return (pi.motorsOffSince() - from) / 1e6;
  }

  private String startRun() {
    owner.post("/api/robot/arm").expect(200);
    return owner.post("/api/runs", RUN).expect(201).json().get("id").asText();
  }

  private List<WebSocket> watch(String id) {
    URI live =
        URI.create(
            server.address().replaceFirst("http", "ws") + "/api/runs/" + id + "/live?charts");
    String token = server.token();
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

  private static void report(String measure, double[] millis, String target, boolean met) {
    System.out.println(
        row(measure, millis) + " " + target + ": " + (met ? "met" : "**missed**") + " |");
  }

  private static String row(String measure, double[] millis) {
    return String.format(
        Locale.ROOT,
        "| %s (%d times) | p99 %.2f ms; median %.2f, worst %.2f |",
        measure,
        millis.length,
        StatUtils.percentile(millis, 99),
        StatUtils.percentile(millis, 50),
        StatUtils.max(millis));
  }
}
