package roverlab.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Outcome;
import roverlab.core.Shape;
import roverlab.core.Step;
import roverlab.core.Tally;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;
import roverlab.figure.Figure.Style;
import roverlab.store.Digits;
import roverlab.store.PolicyView;
import roverlab.store.RunSetup;
import roverlab.store.RunSummary;

/** Bins one run's steps, as they arrive, into the papers' figures and ours. */
final class RunCharts {
  private static final int SETTLING_STEPS_PER_SENSOR = 20;

  /** Past this many minutes or episodes, each point is the mean of 2, 4, 8, … of them. */
  private static final int MOST_POINTS = 512;

  private final Shape shape;
  private final String measure;
  private final boolean byMinute;
  private final long seed;
  private final double randomPlay;
  private final Tally tally;
  private final Notices notices;

  /** The whole run when it is counted in minutes; otherwise its first episode. */
  private final Trace opening = new Trace();

  private final Trace episodeEnds = new Trace();
  private @Nullable Step last;

  RunCharts(RunSetup setup) {
    shape = setup.shape();
    measure = setup.measure();
    byMinute = shape.axis() == Shape.Axis.MINUTE;
    seed = setup.seed();
    randomPlay = RandomPlay.level(setup);
    tally = new Tally(shape);
    notices = new Notices(shape);
  }

  void add(Step step) {
    last = step;
    tally.add(step.outcome);
    notices.add(step);
    if (byMinute || step.episode == 1) {
      opening.add(step);
    }
    if (step.outcome.ending != Outcome.Ending.NONE) {
      episodeEnds.add(step);
    }
  }

  @Nullable Step last() {
    return last;
  }

  Charts snapshot(@Nullable PolicyView policy, List<Text> problems) {
    Sheet sheet = new Sheet();
    if (byMinute) {
      Text minute = Text.of("Minute");
      sheet.curve("score", Text.of("Score per minute"), minute, Text.of("Score"));
      sheet.binned(
          "reward",
          Text.of("Reward per minute"),
          minute,
          Text.of("The learner's own reward"),
          bin -> bin.reward);
      sheet.sensors(
          "",
          opening,
          minute,
          step -> Digits.four(step.outcome.endsAt / 60),
          Text.of("Sensor importance"),
          Text.of("State count"));
      sheet.shares(minute);
      if (shape.measures().contains(Shape.Measure.METRES)) {
        sheet.binned(
            "metres",
            Text.of("Metres driven forward per minute"),
            minute,
            Text.of("Metres"),
            bin -> bin.metres);
      }
    } else {
      Text episode = Text.of("Episode");
      sheet.curve("actions", Text.of("Actions per episode"), episode, Text.of("Number of actions"));
      sheet.binned(
          "reward",
          Text.of("Reward per episode"),
          episode,
          Text.of("The learner's own reward"),
          bin -> bin.reward);
      sheet.sensors(
          "-first-episode",
          opening,
          Text.of("Step"),
          step -> (double) step.n,
          Text.of("Sensor importance in the first episode"),
          Text.of("State count in the first episode"));
      sheet.sensors(
          "",
          episodeEnds,
          episode,
          step -> step.episode,
          Text.of("Sensor importance at each episode's end"),
          Text.of("State count at each episode's end"));
      sheet.shares(episode);
    }
    RunSummary summary = RunSummary.of(shape, tally, last);
    List<Text> all = new ArrayList<>(problems);
    all.addAll(notices.list(summary));
    Charts.Totals totals =
        new Charts.Totals(
            summary.steps(),
            summary.seconds(),
            last == null ? 0 : last.episode,
            summary.total(),
            summary.contacts(),
            summary.forwardMetres());
    return new Charts(totals, sheet.figures, sheet.stepAt, policy, all);
  }

  /** The figures of one snapshot. */
  private final class Sheet {
    final List<Figure> figures = new ArrayList<>();
    final Map<String, List<Long>> stepAt = new LinkedHashMap<>();
    private final List<List<Tally.Bin>> groups = new ArrayList<>();
    private final List<Long> groupStarts = new ArrayList<>();
    private final int width;

    Sheet() {
      List<Tally.Bin> bins = tally.bins();
      width = Math.max(1, 2 * Integer.highestOneBit(Math.max(0, bins.size() - 1) / MOST_POINTS));
      long n = 1;
      for (int from = 0; from < bins.size(); from += width) {
        List<Tally.Bin> group = bins.subList(from, Math.min(bins.size(), from + width));
        groups.add(group);
        groupStarts.add(Math.min(n, tally.steps()));
        n += group.stream().mapToLong(bin -> bin.steps).sum();
      }
    }

    /** The learning curve, with random play to read it against. */
    void curve(String id, Text title, Text xLabel, Text yLabel) {
      List<Series> series = new ArrayList<>(List.of(meanOf(yLabel, tally::curveValue)));
      RandomPlay.line(series, randomPlay).ifPresent(series::add);
      add(new Figure(id, Style.LINES, title, xLabel, yLabel, series), groupStarts);
    }

    void binned(
        String id, Text title, Text xLabel, Text yLabel, ToDoubleFunction<Tally.Bin> value) {
      List<Series> series = List.of(meanOf(yLabel, value));
      add(new Figure(id, Style.LINES, title, xLabel, yLabel, series), groupStarts);
    }

    private Series meanOf(Text name, ToDoubleFunction<Tally.Bin> value) {
      return perGroup(name, 0, group -> sum(group, value) / group.size());
    }

    void shares(Text xLabel) {
      List<Series> series = new ArrayList<>();
      for (int each = 0; each < shape.actions().size(); each++) {
        int action = each;
        series.add(
            perGroup(
                shape.labels().action(shape.actions().get(action)),
                action,
                group ->
                    sum(group, bin -> bin.actionSeconds[action])
                        / sum(group, bin -> Arrays.stream(bin.actionSeconds).sum())));
      }
      add(
          new Figure(
              "action-share",
              Style.STACKED,
              Text.of("Share of each action"),
              xLabel,
              Text.of("Share of time"),
              series),
          groupStarts);
    }

    void sensors(
        String suffix,
        Trace trace,
        Text xLabel,
        ToDoubleFunction<Step> x,
        Text importanceTitle,
        Text statesTitle) {
      List<Step> steps = trace.steps();
      long unsettled = steps.isEmpty() ? 0 : Math.min(stepsToSettle(), steps.getLast().n / 2);
      List<Series> importance = new ArrayList<>();
      List<Series> states = new ArrayList<>();
      for (int each = 0; each < shape.sensors().size(); each++) {
        int sensor = each;
        Text name = shape.labels().sensor(shape.sensors().get(sensor).name());
        importance.add(
            new Series(
                name,
                sensor,
                false,
                false,
                steps.stream()
                    .map(
                        step ->
                            new Point(
                                x.applyAsDouble(step),
                                step.n <= unsettled ? Double.NaN : step.importance[sensor]))
                    .toList(),
                seed));
        states.add(
            new Series(
                name,
                sensor,
                false,
                false,
                steps.stream()
                    .map(step -> new Point(x.applyAsDouble(step), step.states[sensor]))
                    .toList(),
                seed));
      }
      List<Long> numbers = steps.stream().map(step -> step.n).toList();
      add(
          new Figure(
              "importance" + suffix,
              Style.LINES,
              importanceTitle,
              xLabel,
              Labels.measure(measure),
              importance),
          numbers);
      add(
          new Figure(
              "states" + suffix, Style.STEPS, statesTitle, xLabel, Text.of("States"), states),
          numbers);
    }

    /**
     * A driving robot's distances move together at first, so a regression on them starts with
     * coefficients so large that they would flatten the rest of the chart.
     */
    private long stepsToSettle() {
      return shape.axis() == Shape.Axis.MINUTE && measure.equals("regression")
          ? SETTLING_STEPS_PER_SENSOR
              * shape.sensors().stream().filter(sensor -> sensor.levels() > 2).count()
          : 0;
    }

    private Series perGroup(Text name, int colour, ToDoubleFunction<List<Tally.Bin>> value) {
      List<Point> points =
          IntStream.range(0, groups.size())
              .mapToObj(
                  index ->
                      new Point(
                          index * width + groups.get(index).size(),
                          Digits.micro(value.applyAsDouble(groups.get(index)))))
              .toList();
      return new Series(name, colour, false, tally.endsPartial(), points, seed);
    }

    private void add(Figure figure, List<Long> steps) {
      figures.add(figure);
      stepAt.put(figure.id(), steps);
    }

    private static double sum(List<Tally.Bin> group, ToDoubleFunction<Tally.Bin> value) {
      return group.stream().mapToDouble(value).sum();
    }
  }
}
