package roverlab.bench.compare;

import static roverlab.learn.ReachRun.learner;
import static roverlab.learn.ReachRun.task;

import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import roverlab.figure.Numbers;
import roverlab.learn.LearnerSettings;
import roverlab.run.Trial;
import roverlab.table.TableImportance;
import roverlab.table.TableOptions;
import roverlab.task.ReachWall;

/**
 * Rewrites the learners' processor times in their page and prints those of tables, at the usual
 * size and ten times.
 */
final class ImportanceSpeed {
  private static final int STEPS_TIMED = 300_000;

  private ImportanceSpeed() {}

  static void write(Path docs) throws IOException {
    learners(new DocPage(docs.resolve("sensor-importance.md")));
    tables();
  }

  private static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }

  private static void learners(DocPage page) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (String type : List.of("weighted-average", "importance", "auto")) {
      List<String> row = new ArrayList<>(List.of("`" + type + "`"));
      for (int sensors : new int[] {2, 8, 24}) {
        String usual = "'extraSensors': " + (sensors - 2);
        microsecondsAStep(task(usual), learner(type));
        row.add(
            Numbers.brief(microsecondsAStep(task(usual), learner(type)))
                + " / "
                + Numbers.brief(
                    microsecondsAStep(task(usual + ", 'episodes': 1000"), learner(type))));
      }
      rows.add(row);
    }
    page.table(
        "speed",
        List.of("µs a step, over 100 / 1,000 episodes", "2 sensors", "8 sensors", "24 sensors"),
        rows);
  }

  private static double microsecondsAStep(ReachWall task, LearnerSettings learner) {
    double began = cpuSeconds();
    long steps = 0;
    for (long seed = 1; steps < STEPS_TIMED; seed++) {
      steps += Trial.simulated(task, learner, seed).runToEnd().steps();
    }
    return 1e6 * (cpuSeconds() - began) / (double) steps;
  }

  private static void tables() throws IOException {
    Path file = Files.createTempFile("importance", ".csv");
    try {
      secondsFor(file, 50_000, 24);
      for (int[] size :
          new int[][] {
            {100_000, 4},
            {1_000_000, 4},
            {100_000, 24},
            {1_000_000, 24},
            {10_000, 200},
            {100_000, 200}
          }) {
        String seconds = Numbers.brief(secondsFor(file, size[0], size[1]));
        System.out.printf(
            Locale.ROOT,
            "%,d rows of %d sensors (%.0f MB): %s processor seconds%n",
            size[0],
            size[1],
            Files.size(file) / 1e6,
            seconds);
      }
    } finally {
      Files.delete(file);
    }
  }

  private static double secondsFor(Path file, int rows, int sensors) throws IOException {
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int sensor = 0; sensor < sensors; sensor++) {
        out.write("s" + sensor + ",");
      }
      out.write("reward\n");
      for (int row = 0; row < rows; row++) {
        int[] millimetres = random.ints(sensors, 0, 5000).toArray();
        for (int each : millimetres) {
          out.write(each / 1000.0 + ",");
        }
        out.write((random.nextInt(500) - Math.abs(millimetres[0] - 800)) / 1000.0 + "\n");
      }
    }
    double began = cpuSeconds();
    TableImportance.of(file, TableOptions.of("reward"));
    return cpuSeconds() - began;
  }
}
