package roverlab.bench.compare;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Rewrites the docs' measured tables and figures. Start it with {@code src/bench/compare}. */
public final class Comparison {
  private static final List<String> PARTS =
      List.of(
          "wall-avoidance",
          "sensor-importance",
          "importance-speed",
          "importance-tables",
          "any-task",
          "auto-limits",
          "auto-cost",
          "replication",
          "lessons");

  private Comparison() {}

  public static void main(String[] args) throws IOException {
    List<String> parts = args.length == 0 ? PARTS : List.of(args);
    if (!PARTS.containsAll(parts)) {
      System.err.println("The parts are " + PARTS);
      System.exit(2);
    }
    Path docs = Path.of("docs");
    if (parts.contains("wall-avoidance")) {
      WallComparison.write(docs);
    }
    if (parts.contains("sensor-importance")) {
      ImportanceComparison.write(docs);
    }
    if (parts.contains("importance-speed")) {
      ImportanceSpeed.write(docs);
    }
    if (parts.contains("lessons")) {
      LessonResults.write(docs);
    }
    if (parts.contains("importance-tables")) {
      ImportanceTables.write(docs);
    }
    if (parts.contains("any-task")) {
      AnyTaskComparison.write(docs);
    }
    if (parts.contains("auto-limits")) {
      AutoLimits.write(docs);
    }
    if (parts.contains("auto-cost")) {
      KernelCost.write(docs);
    }
    if (parts.contains("replication")) {
      Replication.write(docs);
    }
  }
}
