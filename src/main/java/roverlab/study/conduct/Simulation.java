package roverlab.study.conduct;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.run.Runs;
import roverlab.run.Trial;
import roverlab.store.DataFolder;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Status;
import roverlab.store.WriterLock;
import roverlab.study.archive.RowFile;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyStore;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.plan.Plan;
import roverlab.study.statistics.RunRow;

/** Takes one study through the simulator, storing each run's row as it comes. */
public final class Simulation {
  private static final Logger LOG = LoggerFactory.getLogger(Simulation.class);
  private static final Duration SYNC_EVERY = Duration.ofMillis(800);

  private final DataFolder data;
  private final Runs runs;
  private final Study study;
  private final Design design;
  private final WriterLock lock;
  private final Person by;
  private final Map<String, Policy> starts;
  private final AtomicReference<@Nullable RunEnded> halted = new AtomicReference<>();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile Runnable onEnd = () -> {};
  private boolean claimed;

  /** Why a run failed by itself, which does not keep the others from running. */
  private volatile @Nullable Text runFailure;

  public Simulation(
      DataFolder data,
      Runs runs,
      StudyStore.Created created,
      Person by,
      Map<String, Policy> starts) {
    this.data = data;
    this.runs = runs;
    this.study = created.study();
    this.design = study.design();
    this.lock = created.lock();
    this.by = by;
    this.starts = starts;
  }

  public Study study() {
    return study;
  }

  /** Whether it ended within that time. */
  public boolean awaitEnd(Duration patience) {
    return ended.copy().completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS).join();
  }

  /** Ends it within moments, keeping the runs that have finished. */
  public void cancel(Text reason) {
    halted.compareAndSet(null, RunEnded.stopped(reason));
    if (claim()) {
      end();
    }
  }

  /** Set before it runs; called before anyone who waits hears of the end. */
  public void whenEnded(Runnable action) {
    onEnd = action;
  }

  public void run(int threads) {
    if (!claim()) {
      return;
    }
    try {
      study.become(Status.RUNNING, null);
      study.startClock();
      Thread.ofVirtual().start(this::keepSynced);
      Sweep.<RowFile.Encoded>run(design, threads, this::runOne, this::store, this::isHalted);
    } catch (IOException | RuntimeException e) {
      fail(e);
    }
    end();
  }

  /** The first of starting and cancelling is the one that ends it. */
  private synchronized boolean claim() {
    boolean first = !claimed;
    claimed = true;
    return first;
  }

  private boolean isHalted() {
    return halted.get() != null;
  }

  private RowFile.@Nullable Encoded runOne(int arm, int repeat) {
    RunRow row =
        design.plan().record() == Plan.Recording.STEPS
            ? withSteps(arm, repeat)
            : summaryOnly(arm, repeat);
    return row == null ? null : new RowFile.Encoded(row);
  }

  private RunRow withSteps(int arm, int repeat) {
    RunRecord run =
        runs.runNow(
            design.request(arm, repeat),
            by,
            new RunSetup.Membership(study.id(), arm, repeat),
            this::isHalted);
    if (run.status() == Status.FAILED) {
      runFailure = run.endMessage();
    }
    return RunRow.of(arm, repeat, run);
  }

  private @Nullable RunRow summaryOnly(int place, int repeat) {
    Arm arm = design.arms().get(place);
    long seed = design.seed(repeat);
    Trial trial =
        Trial.simulated(arm.task(), arm.learner(), seed, starts.get(arm.from()), arm.learning());
    Slice slice = new Slice(trial);
    try {
      while (slice.more) {
        if (isHalted()) {
          return null;
        }
        runs.inBackground(slice);
      }
    } catch (RunEnded e) {
      runFailure = e.reason();
      return new RunRow(place, repeat, null, seed, Status.FAILED, null, trial.runUntil(() -> true));
    }
    return RunRow.finished(place, repeat, seed, trial.runToEnd());
  }

  private void store(RowFile.Encoded row) {
    try {
      study.add(row);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void keepSynced() {
    try {
      while (!awaitEnd(SYNC_EVERY)) {
        study.sync();
        data.requireRoom(DataFolder.BYTES_TO_START / 2);
      }
    } catch (IOException | Refusal e) {
      fail(e);
    }
  }

  private void fail(Exception cause) {
    Text reason =
        switch (cause) {
          case Refusal refusal -> refusal.text();
          case IOException disk -> data.unwritable(disk).text();
          case UncheckedIOException disk ->
              data.unwritable(new IOException(disk.getMessage())).text();
          default -> {
            LOG.error("Study {} failed", study.id(), cause);
            yield Text.of("The program failed: {0}", cause);
          }
        };
    halted.compareAndSet(null, RunEnded.failed(reason));
  }

  private void end() {
    RunEnded why = halted.get();
    Text failure = runFailure;
    try (lock) {
      if (study.progress().done() == design.runs()) {
        study.become(Status.FINISHED, null);
      } else if (why == null && failure != null) {
        study.become(Status.FAILED, Text.of("Some of its runs failed. {0}", failure));
      } else if (why == null) {
        study.become(Status.STOPPED, Text.of("Some of its runs were stopped."));
      } else {
        study.become(why.isFailure() ? Status.FAILED : Status.STOPPED, why.reason());
      }
    } catch (IOException e) {
      LOG.warn("The end of study {} could not be stored: {}", study.id(), e.toString());
    } finally {
      onEnd.run();
      ended.complete(true);
    }
  }

  /** Enough steps to be worth a turn on a core, and few enough to give it back soon. */
  private static final class Slice implements Runnable {
    private final Trial trial;
    private boolean more = true;

    Slice(Trial trial) {
      this.trial = trial;
    }

    @Override
    public void run() {
      more = trial.advance();
    }
  }
}
