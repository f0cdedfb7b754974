package roverlab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import roverlab.study.statistics.Sample;

/** Times actions and whole processes. */
final class Timing {
  private static final double TICKS_PER_SECOND = 100;

  interface Action {
    void run() throws Exception;
  }

  /** A process that has ended. Its CPU time counts every thread and child. */
  record Finished(double seconds, double cpuSeconds, String output) {}

  private Timing() {}

  static double millis(Action action) throws Exception {
    long start = System.nanoTime();
    action.run();
    return (System.nanoTime() - start) / 1e6;
  }

  /** The median, after one try that is not counted. */
  static double warmMillis(int tries, Action action) throws Exception {
    action.run();
    List<Double> times = new ArrayList<>();
    for (int i = 0; i < tries; i++) {
      times.add(millis(action));
    }
    return median(times);
  }

  static double median(List<Double> values) {
    return Sample.median(values.stream().mapToDouble(Double::doubleValue));
  }

  /**
   * Runs a command, which must succeed. What it prints goes through files in the scratch folder.
   */
  static Finished execute(Path scratch, Object... words) throws Exception {
    Path output = scratch.resolve("output.txt");
    Path errors = scratch.resolve("errors.txt");
    ProcessBuilder command =
        command(scratch, words).redirectOutput(output.toFile()).redirectError(errors.toFile());
    double cpuBefore = childrenCpuSeconds();
    long start = System.nanoTime();
    if (command.start().waitFor() != 0) {
      throw new IOException(command.command() + " failed: " + Files.readString(errors));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    return new Finished(seconds, childrenCpuSeconds() - cpuBefore, Files.readString(output));
  }

  static ProcessBuilder command(Path scratch, Object... words) {
    ProcessBuilder command =
        new ProcessBuilder(List.of(words).stream().map(String::valueOf).toList());
    command.environment().put("NUMBA_CACHE_DIR", scratch.resolve("numba").toString());
    return command;
  }

  /** A program in one of the environments that {@code src/bench/run} installs. */
  static Path peer(String environment, String program) {
    return Path.of(System.getProperty("peers"), environment, "bin", program);
  }

  private static double childrenCpuSeconds() throws IOException {
    String[] stat = Files.readString(Path.of("/proc/self/stat")).split(" ", -1);
    return (Long.parseLong(stat[15]) + Long.parseLong(stat[16])) / TICKS_PER_SECOND;
  }
}
