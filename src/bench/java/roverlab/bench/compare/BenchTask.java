package roverlab.bench.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import roverlab.learn.LearnerSettings;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.task.TaskSettings;

/** A task that learners are compared on, as its file has it. */
record BenchTask(String name, ObjectNode json) {
  /** The tasks in a folder, by name; none if there is no such folder. */
  static List<BenchTask> in(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      System.err.println("Skipping the tasks in " + folder + ", which is absent.");
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().map(BenchTask::read).toList();
    }
  }

  static BenchTask read(Path file) {
    String name = file.getFileName().toString().replace(".json", "");
    return new BenchTask(name, (ObjectNode) Json.parse(file));
  }

  BenchTask lasting(int minutes) {
    return new BenchTask(name, json.deepCopy().put("minutes", minutes));
  }

  TaskSettings settings() {
    return Settings.read(TaskSettings.class, json);
  }

  /** The mean total score of a learner on so many seeds from {@code first} on. */
  double meanTotal(JsonNode learner, long first, int seeds) {
    TaskSettings task = settings();
    LearnerSettings settings = Settings.read(LearnerSettings.class, learner);
    return LongStream.range(first, first + seeds)
        .mapToDouble(seed -> Trial.simulated(task, settings, seed).runToEnd().total())
        .average()
        .orElseThrow();
  }

  /** A learner's mean score for each 10 minutes, over the last 30 minutes of two hours. */
  double late(JsonNode learner, int seeds) {
    TaskSettings task = lasting(120).settings();
    LearnerSettings settings = Settings.read(LearnerSettings.class, learner);
    return LongStream.rangeClosed(1, seeds)
        .mapToObj(seed -> Trial.simulated(task, settings, seed).runToEnd().curve())
        .flatMap(curve -> curve.subList(90, 120).stream())
        .mapToDouble(minute -> 10 * minute)
        .average()
        .orElseThrow();
  }
}
