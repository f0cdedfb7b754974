package roverlab.web.runs;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.learn.LearnerSettings;
import roverlab.people.Person;
import roverlab.run.Flaw;
import roverlab.run.Labels;
import roverlab.run.Trial;
import roverlab.settings.Differences;
import roverlab.settings.Kind;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.task.CustomTask;
import roverlab.task.TaskSettings;
import roverlab.web.tasks.TaskWords;

/** How the pages name a run and its parts. */
public final class RunLabels {
  /** The words for what a run's steps name, for the browser to show. */
  public record Words(Map<String, Text> actions, Map<String, Text> sensors) {}

  private RunLabels() {}

  public static Text title(RunRecord run) {
    return run.name().isBlank() ? learnerAndTask(run) : Text.plain(run.name());
  }

  public static Text learner(String type) {
    return titleOf(LearnerSettings.class, type);
  }

  public static Text learnerAndTask(RunRecord run) {
    return Text.of(
        "{0} · {1}", titleOf(LearnerSettings.class, run.setup().learnerType()), task(run));
  }

  public static Text methodOfAuto(RunRecord run) {
    return Text.of(
        "Method: {0}", learner(Trial.methodOf(run.setup().learner(), run.setup().shape())));
  }

  /** A task's own name, if it has one. */
  public static Text task(RunRecord run) {
    String name = run.setup().task().path("name").asText("");
    return name.isBlank()
        ? titleOf(TaskSettings.class, run.setup().taskType())
        : TaskWords.of(name);
  }

  public static boolean hasOwnTask(RunRecord run) {
    return run.setup().taskType().equals(Settings.typeOf(CustomTask.class));
  }

  /** What went wrong with it, though it may have finished. */
  public static Optional<Flaw> flaw(RunRecord run) {
    return Optional.ofNullable(run.summary())
        .flatMap(summary -> Flaw.of(run.setup().shape(), summary));
  }

  /** For each, the settings in which it differs from the others. */
  public static List<String> differences(List<RunRecord> runs) {
    return Differences.labels(
            runs.stream()
                .map(run -> Differences.together(run.setup().learner(), run.setup().task()))
                .toList())
        .stream()
        .map(Differences::join)
        .toList();
  }

  /** All that the history says of it in any language, so that a search finds what is seen. */
  static String shown(RunRecord run) {
    List<Text> labels =
        List.of(
            learnerAndTask(run),
            starter(run),
            status(run.status()),
            body(run),
            Text.of("Seed {0}", run.setup().seed()),
            run.setup().learning() ? Text.plain("") : Text.of("Learning off"),
            flaw(run).map(Flaw::label).orElse(Text.plain("")));
    return Stream.of(Language.values())
        .flatMap(language -> labels.stream().map(language::render))
        .collect(Collectors.joining(" "));
  }

  public static Text starter(RunRecord run) {
    return Person.label(run.setup().owner());
  }

  public static Text status(Status status) {
    return switch (status) {
      case QUEUED -> Text.of("Queued");
      case RUNNING -> Text.of("Running");
      case FINISHED -> Text.of("Finished");
      case STOPPED -> Text.of("Stopped");
      case FAILED -> Text.of("Failed");
      case INTERRUPTED -> Text.of("Interrupted");
    };
  }

  /** The style sheet's class for a badge or notice of this status. */
  public static String tone(Status status) {
    return switch (status) {
      case QUEUED, RUNNING -> "info";
      case FINISHED -> "good";
      case STOPPED -> "";
      case FAILED, INTERRUPTED -> "error";
    };
  }

  /** What really ran. */
  public static Text body(RunRecord run) {
    return run.setup().on() == Place.SIMULATOR
        ? Text.of("Simulator")
        : Text.of("Robot: {0}", Labels.robot(run.setup().body()));
  }

  public static Text result(RunRecord run) {
    RunSummary summary = run.summary();
    if (summary == null || summary.steps() == 0) {
      return Text.plain("");
    }
    double minutes = Math.round(summary.seconds() / 6) / 10.0;
    return run.setup().shape().objective() == Shape.Objective.SCORE
        ? Text.of("Score {0} in {1} min", Math.round(summary.total()), minutes)
        : Text.of("{0} actions by episode {1}", summary.steps(), summary.curve().size());
  }

  public static Words words(Shape shape) {
    return new Words(
        wordsFor(shape.actions(), shape.labels()::action),
        wordsFor(shape.sensors().stream().map(Sensor::name).toList(), shape.labels()::sensor));
  }

  private static Text titleOf(Class<?> family, String type) {
    return Settings.member(family, type)
        .map(Settings::kindOf)
        .map(Kind::title)
        .map(title -> Text.of(title))
        .orElse(Text.plain(type));
  }

  private static Map<String, Text> wordsFor(List<String> names, Function<String, Text> word) {
    return names.stream().distinct().collect(Collectors.toMap(name -> name, word));
  }
}
