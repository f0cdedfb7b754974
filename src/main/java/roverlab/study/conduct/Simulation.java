package roverlab.study.conduct;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.ControlLoop;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.run.SimulatedRun;
import roverlab.run.Trial;
import roverlab.store.DataFolder;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.study.archive.EncodedRow;
import roverlab.study.archive.StudyWriter;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.plan.Plan;
import roverlab.study.statistics.RunRow;
import roverlab.worker.Work;

/** Takes a study's missing runs through the simulator, storing each one's row as it comes. */
public final class Simulation {
  private static final Logger LOG = LoggerFactory.getLogger(Simulation.class);
  private static final Duration SYNC_EVERY = Duration.ofMillis(800);

  private final Work work;
  private final StudyWriter writer;
  private final String id;
  private final Design design;

  /** Why a run failed by itself, which does not keep the others from running. */
  private volatile @Nullable Text runFailure;

  public Simulation(Work work, StudyWriter writer) {
    this.work = work;
    this.writer = writer;
    id = writer.study().id();
    design = writer.study().design();
  }

  /**
   * Returns once its end is stored. Cancelling the work ends it within moments.
   *
   * @param begun called once it is stored as running
   */
  public void run(int threads, Runnable begun) throws IOException {
    int[] missing = writer.study().missing();
    if (missing.length == 0 && writer.study().record().status() == Status.FINISHED) {
      return;
    }
    writer.become(Status.RUNNING, null);
    CompletableFuture<Boolean> over = new CompletableFuture<>();
    Thread.ofVirtual().start(() -> keepSynced(over));
    try (var _ = work.holdForAll(writer.study())) {
      begun.run();
      new InOrder<EncodedRow>(
              missing.length,
              Sweep.mostHeld(design, threads),
              job -> runOne(missing[job]),
              this::store,
              () -> work.cancelled() != null)
          .run(threads, work::fork);
    } catch (RuntimeException e) {
      halt(e);
    } finally {
      over.complete(true);
    }
    end();
  }

  /** Null if the study was ended before the run had anything to keep. */
  private @Nullable EncodedRow runOne(int number) {
    int arm = number % design.arms().size();
    int repeat = number / design.arms().size() + 1;
    Arm its = design.arms().get(arm);
    RunRow row;
    try (var _ = work.book(Trial.bytesNeeded(its.task(), its.learner(), its.from() != null))) {
      row =
          design.plan().record() == Plan.Recording.STEPS
              ? withSteps(arm, repeat)
              : summaryOnly(arm, repeat);
    } catch (OutOfMemoryError e) {
      row = failed(arm, repeat, Work.outOfMemory(), RunSummary.empty(its.task().shape()));
    } catch (RunEnded | Refusal e) {
      halt(e);
      row = null;
    }
    return row == null ? null : new EncodedRow(row);
  }

  private RunRow withSteps(int arm, int repeat) {
    RunRecord run =
        SimulatedRun.conductHere(
            work,
            design.request(arm, repeat),
            work.person(),
            new RunSetup.Membership(id, arm, repeat));
    if (run.status() == Status.FAILED) {
      runFailure = run.endMessage();
    }
    return RunRow.of(arm, repeat, run);
  }

  private @Nullable RunRow summaryOnly(int place, int repeat) {
    Arm arm = design.arms().get(place);
    long seed = design.seed(repeat);
    Trial trial =
        Trial.simulated(arm.task(), arm.learner(), seed, design.start(work, place), arm.learning());
    try (var _ = work.hold(trial)) {
      ControlLoop loop = trial.loop();
      while (loop.step()) {
        work.checkpoint();
      }
    } catch (RunEnded e) {
      return work.cancelled() == null ? failed(place, repeat, e, trial.runUntil(() -> true)) : null;
    }
    return RunRow.finished(place, repeat, seed, trial.runUntil(() -> true));
  }

  private RunRow failed(int arm, int repeat, RunEnded why, RunSummary soFar) {
    runFailure = why.reason();
    return new RunRow(arm, repeat, null, design.seed(repeat), Status.FAILED, null, soFar);
  }

  /** Never throws, so that the rows of other runs that have finished still get their turn. */
  private void store(EncodedRow row) {
    try {
      writer.add(row);
    } catch (IOException | RunEnded e) {
      halt(e);
    }
  }

  private void keepSynced(CompletableFuture<Boolean> over) {
    try {
      while (!over.copy()
          .completeOnTimeout(false, SYNC_EVERY.toMillis(), TimeUnit.MILLISECONDS)
          .join()) {
        writer.sync();
        work.data().requireRoom(DataFolder.BYTES_TO_START / 2);
      }
    } catch (IOException | UncheckedIOException | Refusal e) {
      halt(e);
    }
  }

  private void halt(Exception cause) {
    work.cancel(
        switch (cause) {
          case RunEnded end -> end;
          case Refusal refusal -> RunEnded.failed(refusal.text());
          case IOException disk -> RunEnded.failed(work.data().unwritable(disk).text());
          case UncheckedIOException disk ->
              RunEnded.failed(work.data().unwritable(new IOException(disk.getMessage())).text());
          default -> {
            LOG.error("Study {} failed", id, cause);
            yield RunEnded.failed(Text.of("The program failed: {0}", cause));
          }
        });
  }

  private void end() throws IOException {
    RunEnded why = work.cancelled();
    Text failure = runFailure;
    if (writer.study().missing().length == 0) {
      writer.become(Status.FINISHED, null);
    } else if (why != null) {
      writer.become(why.isFailure() ? Status.FAILED : Status.STOPPED, why.reason());
    } else if (failure != null) {
      writer.become(Status.FAILED, Text.of("Some of its runs failed. {0}", failure));
    } else {
      writer.become(Status.STOPPED, Text.of("Some of its runs were stopped."));
    }
  }
}
