package roverlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.access.Address;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.process.Child;
import roverlab.robot.Clock;
import roverlab.robot.SystemClock;
import roverlab.robot.wiring.Wiring;
import roverlab.run.RunRequest;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;

/**
 * Uses the program briefly, as people do, while the JVM records a start-up cache. The launcher runs
 * it after each build: {@code WarmUp server|commands SCRATCH_FOLDER}.
 */
public final class WarmUp {
  private static final String RUN =
      """
      {"task": {"type": "wall-avoidance", "minutes": 1}, "learner": "q-learning", "speed": "max"}
      """;
  private static final String ROBOT_RUN =
      """
      {"task": {"type": "wall-avoidance", "minutes": 0.01}, "learner": "auto", "on": "robot"}
      """;
  private static final String PLAN =
      """
      {"task": {"type": "wall-avoidance", "minutes": 1}, "repeats": 2, "record": "summary",
       "arms": [{"learner": "q-learning"}, {"learner": "smdp-sga"}]}
      """;

  private final int port;
  private final String token;

  private WarmUp(Serving serving) {
    port = serving.address().port();
    token = serving.access().newOwnerLink();
  }

  public static void main(String[] args) throws IOException {
    Path scratch = Files.createDirectories(Path.of(args[1]));
    if (args[0].equals("server")) {
      Main.execute("serve", "--version");
      Address loopback = new Address(Address.USUAL_HOST, 0, null, null);
      try (Serving serving = new Serving(new DataFolder(scratch), loopback, null, WarmUp::equip)) {
        new WarmUp(serving).browse();
      }
      System.exit(0);
    }
    Path plan = Files.writeString(scratch.resolve("plan.json"), PLAN);
    System.exit(Main.execute("study", plan.toString(), "--data", scratch + "/data"));
  }

  /** The robot's process has a cache of its own, made from a short run. */
  private static void equip(Lab lab) {
    new RobotOption().connect(lab);
    if (Child.isTraining()) {
      lab.robot().connection().simulate(Wiring.Rehearsed.USUAL);
      lab.robot().arm(Person.OWNER);
      lab.start(Settings.read(RunRequest.class, ROBOT_RUN), Person.OWNER);
      while (lab.queue().current() != null) {
        new SystemClock().sleep(Clock.nanos(0.05));
      }
    }
  }

  private void browse() throws IOException {
    String id = Json.MAPPER.readTree(call("/api/runs", RUN)).path("id").asText();
    for (String path :
        List.of("/", "/runs", "/runs/" + id, "/api/robot", "/api/runs/" + id + "/charts")) {
      call(path, null);
    }
    // Worth it to the worker, which starts again after each rest, but not the server's memory.
    if (Child.isTraining()) {
      call("/api/runs/" + id + "/stop", "");
      call("/api/runs/" + id + "/moments/9", null);
      call("/compare?run=" + id, null);
    }
  }

  // The cache loads all its classes at every start, so this avoids the JDK's much larger
  // HttpClient.
  private byte[] call(String path, @Nullable String posted) throws IOException {
    URI address = URI.create("http://" + Address.USUAL_HOST + ":" + port + path);
    HttpURLConnection http = (HttpURLConnection) address.toURL().openConnection(Proxy.NO_PROXY);
    http.setRequestProperty("Authorization", "Bearer " + token);
    http.setRequestProperty("Accept-Encoding", posted == null ? "gzip" : "identity");
    if (posted != null) {
      http.setRequestProperty("Content-Type", "application/json");
      http.setDoOutput(true);
      try (OutputStream body = http.getOutputStream()) {
        body.write(posted.getBytes(UTF_8));
      }
    }
    try (InputStream reply = http.getInputStream()) {
      return reply.readAllBytes();
    }
  }
}
