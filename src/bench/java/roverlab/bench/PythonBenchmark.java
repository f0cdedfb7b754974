package roverlab.bench;

import io.javalin.Javalin;
import java.nio.file.Path;
import java.util.List;
import roverlab.cli.LabProcess;
import roverlab.outside.Python;

/** The Python package over loopback, beside a bare echo and the same model in plain Python. */
public final class PythonBenchmark {
  private PythonBenchmark() {}

  /** The arguments are a scratch folder, and any of the parts of speed.py. */
  public static void main(String[] arguments) throws Exception {
    run(Path.of(arguments[0]), List.of(arguments).subList(1, arguments.length));
    System.exit(0);
  }

  static void run(Path scratch) throws Exception {
    run(scratch, List.of("single", "vector", "ppo", "single-remote", "vector-remote"));
  }

  private static void run(Path scratch, List<String> parts) throws Exception {
    Javalin echo =
        Javalin.start(
            config -> {
              config.jetty.host = "127.0.0.1";
              config.jetty.port = 0;
              config.routes.ws("/", socket -> socket.onMessage(it -> it.send(it.message())));
            });
    Table.comparisonHeader();
    try (LabProcess lab = LabProcess.shipped(scratch)) {
      for (String part : parts) {
        ProcessBuilder command =
            Python.command(
                lab.link("/"), "src/bench/outside/speed.py", part, "ws://127.0.0.1:" + echo.port());
        command.environment().merge("PYTHONPATH", ":src/bench/sweep", String::concat);
        String[] seconds = Python.run(command).strip().lines().toList().getLast().split(" ", -1);
        report(part, Double.parseDouble(seconds[0]), Double.parseDouble(seconds[1]));
      }
    } finally {
      echo.stop();
    }
  }

  private static void report(String part, double ours, double theirs) {
    String way = part.endsWith("-remote") ? ", through the server" : "";
    switch (part.replace("-remote", "")) {
      case "single" ->
          Table.compare(
              "A step of one environment, stored" + way,
              "µs",
              1e6 * ours,
              "a bare echo",
              1e6 * theirs,
              0.5);
      case "vector" ->
          Table.compare(
              "A step of 256 environments" + way,
              "ms",
              1e3 * ours,
              "SyncVectorEnv",
              1e3 * theirs,
              2);
      default ->
          Table.compare(
              "PPO, 100,000 steps on 8 environments" + way,
              "s",
              ours,
              "plain Python",
              theirs,
              1 / 1.15);
    }
  }
}
