package roverlab.learn;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import roverlab.core.Step;
import roverlab.run.Trial;
import roverlab.settings.Settings;
import roverlab.store.RunSummary;
import roverlab.task.TaskSettings;

/** Wall-avoidance runs for tests. Settings are JSON members, with ' for ". */
public final class WallRun {
  private WallRun() {}

  public static TaskSettings task(String settings) {
    return Settings.read(TaskSettings.class, json("wall-avoidance", settings));
  }

  public static LearnerSettings learner(String type, String settings) {
    return Settings.read(LearnerSettings.class, json(type, settings));
  }

  public static List<Step> steps(Trial trial) {
    return ReachRun.steps(trial.loop());
  }

  /** Of the seeds from 1 to {@code seeds}. */
  public static List<RunSummary> summaries(TaskSettings task, LearnerSettings learner, int seeds) {
    return LongStream.rangeClosed(1, seeds)
        .mapToObj(seed -> Trial.simulated(task, learner, seed).runToEnd())
        .toList();
  }

  public static double mean(List<RunSummary> runs, ToDoubleFunction<RunSummary> measure) {
    return runs.stream().mapToDouble(measure).average().orElseThrow();
  }

  public static double perMinute(RunSummary run) {
    return run.total() / run.curve().size();
  }

  public static double lastTenMinutes(RunSummary run) {
    return run.curve().reversed().stream().limit(10).mapToDouble(score -> score / 10).sum();
  }

  private static String json(String type, String settings) {
    return ("{'type': '" + type + "'" + (settings.isEmpty() ? "" : ", ") + settings + "}")
        .replace('\'', '"');
  }
}
