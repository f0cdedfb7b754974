package roverlab.study.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import roverlab.core.Outcome;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.Figure.Series;
import roverlab.figure.Figure.Style;
import roverlab.store.Status;
import roverlab.store.StepCursor;
import roverlab.study.plan.Arm;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;
import roverlab.worker.Work;

/**
 * How each sensor's importance and number of states went, as a mean over an arm's runs: the second
 * paper's figures. They come from the runs' stored steps.
 */
final class SensorCurves {
  private static final int MOST_RUNS = 20;
  private static final int MOST_LINES = 16;
  private static final int MOST_POINTS = 120;
  private static final int FIRST_STEPS = 100;

  /** Bounds the work for all the arms together. A step counts once for each of its sensors. */
  private static final long ALL_READINGS = 2_000_000;

  /** One run's steps at the ends of its episodes, and at the start of its first. */
  private record History(List<Reading> episodeEnds, List<Reading> firstEpisode) {}

  private record Reading(List<Double> importance, List<Double> states) {
    static Reading of(Step step, int sensors) {
      return new Reading(
          Arrays.stream(step.importance).limit(sensors).boxed().toList(),
          Arrays.stream(step.states).limit(sensors).asDoubleStream().boxed().toList());
    }
  }

  private record Line(Text name, int sensor, List<History> runs) {}

  private final List<Line> lines = new ArrayList<>();
  private final Text measure;

  SensorCurves(Work work, Results results, List<Integer> places) {
    measure = ComparisonFigures.measureOf(results.comparison(), places);
    for (int place : places) {
      Arm arm = results.arms().get(place);
      Shape shape = arm.task().shape();
      int sensors = Math.min(shape.sensors().size(), Math.max(1, MOST_LINES / places.size()));
      List<History> runs = new ArrayList<>();
      long left = ALL_READINGS / places.size();
      for (RunRow row : results.rowsByArm().get(place).stream().limit(MOST_RUNS).toList()) {
        left -= row.summary().steps() * shape.sensors().size();
        String id = row.id();
        if (left >= 0 && id != null && row.status() == Status.FINISHED) {
          history(work, id, sensors).ifPresent(runs::add);
        }
      }
      for (int sensor = 0; sensor < sensors && !runs.isEmpty(); sensor++) {
        Text name = shape.labels().sensor(shape.sensors().get(sensor).name());
        lines.add(
            new Line(Text.of("{0}: {1} ({2} runs)", arm.name(), name, runs.size()), sensor, runs));
      }
    }
  }

  /** None where no run's steps are at hand. */
  List<Figure> figures() {
    if (lines.isEmpty()) {
      return List.of();
    }
    Text step = Text.of("Step");
    Text episode = Text.of("Episode");
    Text states = Text.of("States");
    return List.of(
        new Figure(
            "importance-first-episode",
            Style.LINES,
            Text.of("Mean importance in the first episode"),
            step,
            measure,
            means(History::firstEpisode, Reading::importance)),
        new Figure(
            "states-first-episode",
            Style.LINES,
            Text.of("Mean state count in the first episode"),
            step,
            states,
            means(History::firstEpisode, Reading::states)),
        new Figure(
            "importance-by-episode",
            Style.LINES,
            Text.of("Mean importance at each episode's end"),
            episode,
            measure,
            means(History::episodeEnds, Reading::importance)),
        new Figure(
            "states-by-episode",
            Style.LINES,
            Text.of("Mean state count at each episode's end"),
            episode,
            states,
            means(History::episodeEnds, Reading::states)));
  }

  /**
   * A run whose first episode is over keeps its last value, so that the mean is of the same runs.
   */
  private List<Series> means(
      Function<History, List<Reading>> part, Function<Reading, List<Double>> values) {
    List<Series> series = new ArrayList<>();
    for (Line line : lines) {
      int length = line.runs.stream().map(part).mapToInt(List::size).max().orElse(0);
      Curves curves = new Curves(length, MOST_POINTS);
      for (History run : line.runs) {
        List<Reading> readings = part.apply(run);
        curves.add(
            0,
            IntStream.range(0, readings.isEmpty() ? 0 : length)
                .mapToObj(
                    at ->
                        values
                            .apply(readings.get(Math.min(at, readings.size() - 1)))
                            .get(line.sensor))
                .toList(),
            false);
      }
      series.add(curves.mean(line.name, series.size()));
    }
    return series;
  }

  private static Optional<History> history(Work work, String id, int sensors) {
    if (!work.store().has(id)) {
      return Optional.empty();
    }
    String key = "sensors " + sensors + " " + work.data().runs().resolve(id);
    if (work.cache().get(key) instanceof History known) {
      return Optional.of(known);
    }
    History history = new History(new ArrayList<>(), new ArrayList<>());
    try (StepCursor steps = work.store().steps(work.store().get(id), 0)) {
      for (Step step = steps.next(); step != null; step = steps.next()) {
        work.checkpoint();
        if (step.episode == 1 && step.n <= FIRST_STEPS) {
          history.firstEpisode.add(Reading.of(step, sensors));
        }
        if (step.outcome.ending != Outcome.Ending.NONE) {
          history.episodeEnds.add(Reading.of(step, sensors));
        }
      }
    } catch (Refusal goneOrDamaged) {
      return Optional.empty();
    }
    work.cache().put(key, history);
    return Optional.of(history);
  }
}
