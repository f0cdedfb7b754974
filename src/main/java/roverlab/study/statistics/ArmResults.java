package roverlab.study.statistics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import roverlab.core.Rng;
import roverlab.core.Sensor;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;
import roverlab.run.Trial;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.study.plan.Arm;

/** Gathers one arm's runs as they come, in memory that barely grows with their number. */
public final class ArmResults {
  /** Shared among the arms, so that the largest study stays within a few megabytes. */
  private static final int ALL_POINTS = 60_000;

  private static final int ALL_SINGLE_RUNS = 200;

  private final Arm arm;
  private final List<String> sensors;
  private final String measure;
  private final int bins;
  private final int mostPoints;
  private final int mostSingles;
  private final Totals finished = new Totals();
  private final Totals unfinished = new Totals();
  private final MeanCurve curve;
  private final MeanCurve ownReward;
  private final List<MeanCurve> singles = new ArrayList<>();

  private ArmResults(Arm arm, int arms) {
    this.arm = arm;
    Shape shape = arm.task().shape();
    sensors = shape.sensors().stream().map(Sensor::name).toList();
    measure = Trial.measureOf(shape, arm.learner().create(shape, Rng.learner(0), true));
    bins = (int) Math.ceil(arm.task().length());
    mostPoints = Math.clamp(ALL_POINTS / arms, 30, 240);
    mostSingles = Math.clamp(ALL_SINGLE_RUNS / arms, 0, 20);
    curve = new MeanCurve(bins, mostPoints);
    ownReward = new MeanCurve(bins, mostPoints);
  }

  public static List<ArmResults> forEach(List<Arm> arms) {
    return arms.stream().map(arm -> new ArmResults(arm, arms.size())).toList();
  }

  public void add(RunRow row) {
    RunSummary run = row.summary();
    (row.status() == Status.FINISHED ? finished : unfinished).add(row);
    curve.add(run.curve(), run.partialEnd());
    ownReward.add(run.rewardCurve(), run.partialEnd());
    if (singles.size() < mostSingles) {
      MeanCurve single = new MeanCurve(bins, mostPoints);
      single.add(run.curve(), run.partialEnd());
      singles.add(single);
    }
  }

  public boolean hasSensors(Set<String> names) {
    return sensors.containsAll(names);
  }

  String measure() {
    return measure;
  }

  public Arm arm() {
    return arm;
  }

  /**
   * A run that ended early has a total of another size, so it counts only for want of any other.
   */
  Totals counted() {
    return finished.runs() > 0 ? finished : unfinished;
  }

  int finishedRuns() {
    return finished.runs();
  }

  int unfinishedRuns() {
    return unfinished.runs();
  }

  public Series curve(int colour) {
    return curve.series(arm.name(), colour, false);
  }

  public Series ownReward(int colour) {
    return ownReward.series(arm.name(), colour, false);
  }

  /** Whether there are runs enough for a median, and few enough that all their curves are held. */
  public boolean hasMedian() {
    return singles.size() >= 3 && singles.size() == finished.runs() + unfinished.runs();
  }

  /** Of whole points only. One run that sticks on a wall swamps a mean of five, but not this. */
  public Series median(int colour) {
    Map<Double, DoubleStream.Builder> values = new TreeMap<>();
    for (Series run : singleRuns(colour)) {
      for (Point point :
          run.points().subList(0, run.points().size() - (run.partialEnd() ? 1 : 0))) {
        values.computeIfAbsent(point.x(), _ -> DoubleStream.builder()).add(point.y());
      }
    }
    List<Point> points = new ArrayList<>();
    values.forEach((x, ys) -> points.add(new Point(x, Sample.median(ys.build()))));
    return new Series(Text.plain(arm.name()), colour, false, false, points);
  }

  /** The first few runs; none where the mean is the only run. */
  public List<Series> singleRuns(int colour) {
    return finished.runs() + unfinished.runs() < 2
        ? List.of()
        : singles.stream().map(single -> single.series(arm.name(), colour, true)).toList();
  }
}
