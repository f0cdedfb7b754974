package roverlab.study.conduct;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.run.Trial;
import roverlab.store.RunSummary;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;

/** Simulates a design's runs on all cores and stores nothing: for benchmarks and marking. */
public final class Sweep {
  private static final int MOST_BINS_HELD = 100_000;

  private record Measured<T>(int arm, T value) {}

  private Sweep() {}

  public static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Every run's summary, by arm and then by repeat. It uses all cores and stores nothing. */
  public static List<List<RunSummary>> summaries(Design design) {
    return measure(design, (_, summary) -> summary);
  }

  /** The same, keeping only what {@code measure} makes of each ended trial. */
  public static <T> List<List<T>> measure(Design design, BiFunction<Trial, RunSummary, T> measure) {
    List<List<T>> byArm = new ArrayList<>();
    for (Arm arm : design.arms()) {
      if (arm.from() != null) {
        throw Refusal.badField("from", Text.of("needs a lab's stored runs"));
      }
      byArm.add(new ArrayList<>());
    }
    int arms = design.arms().size();
    new InOrder<Measured<T>>(
            design.runs(),
            mostHeld(design, cores()),
            number -> {
              Arm arm = design.arms().get(number % arms);
              Trial trial =
                  Trial.simulated(
                      arm.task(),
                      arm.learner(),
                      design.seed(number / arms + 1),
                      null,
                      arm.learning());
              return new Measured<>(number % arms, measure.apply(trial, trial.runToEnd()));
            },
            measured -> byArm.get(measured.arm()).add(measured.value()),
            () -> false)
        .run(cores(), (name, part) -> Thread.ofPlatform().name(name).daemon().start(part));
    return byArm;
  }

  /** What a stored study of this design would show. */
  public static Results compare(Design design, List<List<RunSummary>> summaries, int baseline) {
    List<List<RunRow>> rowsByArm = new ArrayList<>();
    for (List<RunSummary> runs : summaries) {
      List<RunRow> rows = new ArrayList<>();
      for (RunSummary run : runs) {
        int repeat = rows.size() + 1;
        rows.add(RunRow.finished(rowsByArm.size(), repeat, design.seed(repeat), run));
      }
      rowsByArm.add(rows);
    }
    return Results.of(design.arms(), rowsByArm, baseline);
  }

  /** Bounds the memory of the results that wait behind a slow run. */
  static int mostHeld(Design design, int threads) {
    return Math.max(threads, Math.min(256, MOST_BINS_HELD / design.mostBins()));
  }
}
