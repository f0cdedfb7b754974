package roverlab.study.conduct;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.run.Trial;
import roverlab.store.RunSummary;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.report.ComparisonFigures;
import roverlab.study.statistics.ArmResults;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.RunRow;

/** Goes through a design's runs on several threads, each repeat of all the arms in turn. */
public final class Sweep {
  /** Bounds the memory of the results that wait behind a slow run. */
  private static final int MOST_BINS_HELD = 100_000;

  /** Makes one run; null if it was cancelled on the way. */
  interface Work<T> {
    @Nullable T run(int arm, int repeat);
  }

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
    Sweep.<Measured<T>>run(
        design,
        cores(),
        (place, repeat) -> {
          Arm arm = design.arms().get(place);
          Trial trial =
              Trial.simulated(arm.task(), arm.learner(), design.seed(repeat), null, arm.learning());
          return new Measured<>(place, measure.apply(trial, trial.runToEnd()));
        },
        measured -> byArm.get(measured.arm()).add(measured.value()),
        () -> false);
    return byArm;
  }

  /** The comparison that a stored study of this design would show. */
  public static ComparisonFigures compare(
      Design design, List<List<RunSummary>> summaries, int baseline) {
    List<ArmResults> results = ArmResults.forEach(design.arms());
    for (int arm = 0; arm < results.size(); arm++) {
      int repeat = 0;
      for (RunSummary summary : summaries.get(arm)) {
        repeat++;
        results.get(arm).add(RunRow.finished(arm, repeat, design.seed(repeat), summary));
      }
    }
    return ComparisonFigures.of(results, Comparison.of(results, baseline));
  }

  static <T> void run(
      Design design, int threads, Work<T> work, Consumer<T> sink, BooleanSupplier cancelled) {
    int arms = design.arms().size();
    int mostHeld = Math.max(threads, Math.min(256, MOST_BINS_HELD / design.mostBins()));
    new InOrder<T>(
            design.runs(), mostHeld, job -> work.run(job % arms, job / arms + 1), sink, cancelled)
        .run(threads);
  }
}
