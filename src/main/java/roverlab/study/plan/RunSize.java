package roverlab.study.plan;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import roverlab.core.ControlLoop;
import roverlab.core.Policy;
import roverlab.core.RunEnded;
import roverlab.core.Shape;
import roverlab.core.Tally;
import roverlab.run.Trial;
import roverlab.settings.Json;
import roverlab.store.RunSummary;
import roverlab.store.StepCodec;
import roverlab.worker.Work;

/** The bytes that one run of an arm will store, found by simulating its beginning. */
final class RunSize {
  /** The steps taken for all the sampled arms together. A step counts once for each sensor. */
  private static final int ALL_READINGS = 600_000;

  private static final int STEPS_FOR_A_ROW = 300;

  /** Enough for a steady pace, and for packing to reach its usual ratio. */
  private static final int STEPS_WRITTEN = 1000;

  /** A long action takes long to simulate, so a few of those must do. */
  private static final double MOST_SECONDS = 1800;

  private static final int MOST_SEEDS = 3;
  private static final int BLOCK_BYTES = 4096;
  private static final int BYTES_AROUND_A_SUMMARY = 70;
  private static final int BYTES_AROUND_SETTINGS = 1000;

  private final Work work;
  private final Design design;
  private final Arm arm;
  private final Shape shape;
  private final @Nullable Policy start;
  private final boolean keepsSteps;
  private long stepsLeft;

  RunSize(Work work, Design design, int place, @Nullable Policy start, int armsSampled) {
    this.work = work;
    this.design = design;
    this.start = start;
    arm = design.arms().get(place);
    shape = arm.task().shape();
    keepsSteps = design.plan().record() == Plan.Recording.STEPS;
    if (!keepsSteps) {
      stepsLeft = STEPS_FOR_A_ROW;
    } else if (shape.axis() == Shape.Axis.MINUTE) {
      stepsLeft = STEPS_WRITTEN;
    } else {
      // How long episodes last changes as a learner learns, so those need a longer look.
      stepsLeft =
          Math.max(STEPS_WRITTEN, ALL_READINGS / armsSampled / Math.max(1, shape.sensors().size()));
    }
  }

  double bytes() {
    DoubleSummaryStatistics bytes = new DoubleSummaryStatistics();
    long perSeed = stepsLeft;
    for (int repeat = 1;
        repeat <= MOST_SEEDS && (repeat == 1 || stepsLeft > perSeed / 2);
        repeat++) {
      long steps = start == null ? stepsLeft : Long.MAX_VALUE;
      try (var _ = work.bookSoon(arm.learner().bytesAfter(shape, steps))) {
        bytes.accept(sample(design.seed(repeat)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      if (shape.axis() == Shape.Axis.MINUTE) {
        break;
      }
    }
    return bytes.getAverage();
  }

  private double sample(long seed) throws IOException {
    Trial trial = Trial.simulated(arm.task(), arm.learner(), seed, start, arm.learning());
    ControlLoop loop = trial.loop();
    Tally tally = loop.tally();
    StepCodec codec = new StepCodec(shape);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    long halfway = stepsLeft / 2;
    double policyHalfway = 0;
    boolean over = false;
    try (var _ = work.hold(trial);
        OutputStream steps = new GZIPOutputStream(packed)) {
      while (!over
          && stepsLeft > 0
          && (shape.axis() == Shape.Axis.EPISODE || tally.seconds() < MOST_SECONDS)) {
        work.checkpoint();
        stepsLeft--;
        over = !step(loop);
        if (keepsSteps && !over && tally.steps() <= STEPS_WRITTEN) {
          steps.write(codec.encode(loop.lastStep()));
        }
        if (keepsSteps && !over && tally.steps() == halfway) {
          policyHalfway = jsonBytes(loop.learner().policy());
        }
      }
    }
    RunSummary summary = trial.runUntil(() -> true);
    double curves = jsonBytes(summary.curve()) + jsonBytes(summary.rewardCurve());
    double row =
        BYTES_AROUND_A_SUMMARY
            + jsonBytes(summary)
            + (over ? 0 : curves * (arm.bins() / Math.max(1.0, summary.curve().size()) - 1));
    if (!keepsSteps) {
      return row;
    }
    double allSteps = over ? tally.steps() : foretold(tally);
    double policy = jsonBytes(loop.learner().policy());
    if (!over && policyHalfway > 0) {
      // A table grows as a power of the steps: of 1 while every state is new, of 0 once all are
      // met.
      double power = Math.clamp(Math.log(policy / policyHalfway) / Math.log(2), 0, 1);
      policy *= Math.pow(allSteps / tally.steps(), power);
    }
    double record =
        row + BYTES_AROUND_SETTINGS + jsonBytes(List.of(arm.toJson(), shape, arm.task().scene()));
    return row
        + BLOCK_BYTES
        + inBlocks(record)
        + inBlocks(policy + (start == null ? 0 : jsonBytes(start)))
        + inBlocks(allSteps * packed.size() / Math.clamp(tally.steps(), 1, STEPS_WRITTEN));
  }

  /** A run that fails by itself is as long as it got. */
  private static boolean step(ControlLoop loop) {
    try {
      return loop.step();
    } catch (RunEnded failed) {
      return false;
    }
  }

  /** The steps of the whole run, if it goes on as in the later half of the sample. */
  private double foretold(Tally tally) {
    if (shape.axis() == Shape.Axis.MINUTE) {
      return tally.steps() * 60 * arm.task().length() / tally.seconds();
    }
    List<Tally.Bin> episodes = tally.bins();
    List<Tally.Bin> later = episodes.subList(episodes.size() / 2, episodes.size());
    double usual = later.stream().mapToInt(bin -> bin.steps).average().orElse(0);
    return tally.steps() + usual * (arm.bins() - episodes.size());
  }

  private static double inBlocks(double bytes) {
    return Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
  }

  private static double jsonBytes(Object value) throws IOException {
    return Json.MAPPER.writeValueAsBytes(value).length;
  }
}
