package roverlab.bench.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Samples a process's resident memory. */
final class MemoryWatch {
  private final Path status;
  private final List<Long> mebibytes = new ArrayList<>();

  MemoryWatch(Process process) {
    status = Path.of("/proc", Long.toString(process.pid()), "status");
  }

  void sample() throws IOException {
    String line =
        Files.readAllLines(status).stream()
            .filter(each -> each.startsWith("VmRSS"))
            .findAny()
            .orElseThrow();
    mebibytes.add(Long.parseLong(line.replaceAll("\\D", "")) / 1024);
  }

  /** The samples at each fifth of the way. */
  @Override
  public String toString() {
    List<Long> shown = new ArrayList<>();
    for (int fifth = 1; fifth <= 5; fifth++) {
      shown.add(mebibytes.get(Math.ceilDiv(fifth * mebibytes.size(), 5) - 1));
    }
    return shown + " MiB";
  }
}
