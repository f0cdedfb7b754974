package roverlab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import roverlab.bench.load.CrowdBenchmark;
import roverlab.bench.load.LoadBenchmark;
import roverlab.store.Durable;

/** Runs the named parts, or the usual ones. Start it with {@code src/bench/run}. */
public final class Benchmark {
  private static final List<String> USUAL =
      List.of(
          "sweep",
          "sonars",
          "dashboards",
          "socket",
          "page",
          "robot",
          "processes",
          "python",
          "features",
          "lesson");
  private static final List<String> LONG = List.of("eight-hours", "load", "crowd");

  private Benchmark() {}

  public static void main(String[] args) throws Exception {
    List<String> parts = args.length == 0 ? USUAL : List.of(args);
    if (!parts.stream().allMatch(part -> USUAL.contains(part) || LONG.contains(part))) {
      System.err.println("The parts are " + USUAL + " and, only when named, " + LONG);
      System.exit(2);
    }
    Path scratch = Files.createTempDirectory(Path.of("target"), "bench").toAbsolutePath();
    try {
      for (String part : parts) {
        System.out.println("\n## " + part + "\n");
        run(part, Files.createDirectories(scratch.resolve(part)));
      }
    } finally {
      Durable.deleteTree(scratch);
    }
    System.exit(0);
  }

  private static void run(String part, Path scratch) throws Exception {
    switch (part) {
      case "sweep" -> new SweepBenchmark(scratch).walls();
      case "sonars" -> new SweepBenchmark(scratch).sonars();
      case "dashboards" -> new DashboardBenchmark(scratch).run();
      case "socket" -> SocketBenchmark.run(scratch);
      case "lesson" -> LessonBenchmark.run(scratch);
      case "features" -> FeatureBenchmark.run(scratch);
      case "page" -> rowsOf(PageBenchmark.class);
      case "robot" -> rowsOf(RobotBenchmark.class);
      case "eight-hours" -> rowsOf(PageBenchmark.class, "--eight-hours");
      case "crowd" -> CrowdBenchmark.run(scratch, 10);
      case "processes" -> ProcessBenchmark.run(scratch);
      case "python" -> PythonBenchmark.run(scratch);
      case "load" -> inItsOwnJvm(LoadBenchmark.class);
      default -> throw new IllegalArgumentException(part);
    }
  }

  private static void rowsOf(Class<?> main, String... arguments) throws Exception {
    Table.header("Measure", "roverlab", "Target");
    inItsOwnJvm(main, arguments);
  }

  /** With the launcher's flags, for a part that holds the server in its own process. */
  private static void inItsOwnJvm(Class<?> main, String... arguments) throws Exception {
    var process = new ProcessBuilder(System.getProperty("java.home") + "/bin/java");
    String flags = System.getProperty("serverFlags");
    process.command().addAll(List.of(flags.split(" ", -1)));
    process.command().add("-DserverFlags=" + flags);
    process.command().addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    process.command().addAll(List.of(arguments));
    if (process.inheritIO().start().waitFor() != 0) {
      throw new IOException(main.getSimpleName() + " failed");
    }
  }
}
