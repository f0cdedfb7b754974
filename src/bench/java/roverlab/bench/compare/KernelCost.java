package roverlab.bench.compare;

import static roverlab.bench.compare.WallComparison.number;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.stat.StatUtils;
import roverlab.core.ControlLoop;
import roverlab.learn.KernelQSettings;
import roverlab.run.Trial;

/** The CPU time and memory of {@code kernel-q}, in runs long enough to fill its memory. */
final class KernelCost {
  private static final int MINUTES = 18;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private KernelCost() {}

  static void write(Path docs) throws IOException {
    BenchTask usual = BenchTask.read(Path.of("src/bench/learning/design/fast-noisy.json"));
    BenchTask largest = usual.lasting(MINUTES);
    ArrayNode sensors = largest.json().putArray("sensors");
    ArrayNode actions = largest.json().putArray("actions");
    for (int i = 0; i < 64; i++) {
      // Two-level sensors cost most, as each has a trace too.
      sensors
          .addObject()
          .put("name", "s" + i)
          .put("kind", "obstacle")
          .put("angle", 5 * i)
          .put("range", 0.5);
      actions
          .addObject()
          .put("name", "a" + i)
          .put("left", Math.floorDiv(i, 8) * 0.25 - 0.75)
          .put("right", i % 8 * 0.25 - 0.75);
    }
    new DocPage(docs.resolve("auto.md"))
        .table(
            "cost",
            List.of("Task", "Mean step", "99.9th percentile", "Heap held"),
            List.of(
                row("11 sensors, 7 actions", usual.lasting(MINUTES)),
                row("The largest allowed: 64 and 64", largest)));
  }

  private static List<String> row(String name, BenchTask task) {
    long before = heap();
    ControlLoop loop = Trial.simulated(task.settings(), new KernelQSettings(), 1).loop();
    DoubleStream.Builder millis = DoubleStream.builder();
    for (long began = THREADS.getCurrentThreadCpuTime();
        loop.step();
        began = THREADS.getCurrentThreadCpuTime()) {
      millis.add((THREADS.getCurrentThreadCpuTime() - began) / 1e6);
    }
    double megabytes = (heap() - before) / 1e6;
    double[] all = millis.build().toArray();
    return List.of(
        name + ", " + number((double) loop.tally().steps(), 0) + " steps",
        number(StatUtils.mean(all), 2) + " ms",
        number(StatUtils.percentile(all, 99.9), 1) + " ms",
        number(megabytes, 0) + " MB");
  }

  private static long heap() {
    // The serial collector leaves some garbage in place, except in every fourth full collection.
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 4; i++) {
      ManagementFactory.getMemoryMXBean().gc();
      least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return least;
  }
}
