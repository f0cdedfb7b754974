package roverlab.bench.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Samples the memory of a process and all its children, in MiB. */
public final class MemoryWatch {
  private final Process process;
  private final List<Long> resident = new ArrayList<>();
  private long mostProportional;

  public MemoryWatch(Process process) {
    this.process = process;
  }

  /** Counts a page that the processes share, such as the JVM's own code, once for each. */
  public long resident() {
    return sum("Rss:");
  }

  /** Divides a shared page among the processes that share it, other programs included. */
  public long proportional() {
    return sum("Pss:");
  }

  void sample() {
    resident.add(resident());
    mostProportional = Math.max(mostProportional, proportional());
  }

  private long sum(String key) {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants())
            .mapToLong(each -> kibibytes(each, key))
            .sum()
        / 1024;
  }

  private static long kibibytes(ProcessHandle process, String key) {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "smaps_rollup"))
          .stream()
          .filter(line -> line.startsWith(key))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException justEnded) {
      return 0;
    }
  }

  @Override
  public String toString() {
    return "at most %d MiB resident, %d MiB proportional"
        .formatted(Collections.max(resident), mostProportional);
  }
}
