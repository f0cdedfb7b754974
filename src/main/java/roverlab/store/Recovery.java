package roverlab.store;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Step;
import roverlab.core.Tally;
import roverlab.core.Text;

/** Closes the record of a run whose writer died. Its steps file is left exactly as it is. */
final class Recovery {
  private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);

  private static final long BYTES_OF_A_SHORT_RUN = 1 << 20;

  /** A long run takes seconds to sum up, or minutes on a Pi, so the short ones go past it. */
  private final Executor shortRuns = oneAtATime();

  private final Executor longRuns = oneAtATime();

  /** By run, until its end is stored: a disk that refuses it must not have it summed up again. */
  private final Map<String, CompletableFuture<RunSummary>> sums = new ConcurrentHashMap<>();

  private static Executor oneAtATime() {
    return new ThreadPoolExecutor(
        0,
        1,
        1,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        Thread.ofPlatform().name("recovery").daemon().factory());
  }

  /**
   * The run as it truly stands, given a record that says it is running.
   *
   * @param patient if not, a long run goes on reading as running until it has been summed up
   */
  RunRecord settle(RunFolder folder, Text reason, boolean patient) throws IOException {
    boolean alive = isAlive(folder);
    // Read after the probe: a writer records the end before it lets go of the lock.
    RunRecord run = folder.readRecord();
    if (alive || run.status() != Status.RUNNING) {
      return run;
    }

    boolean isShort = folder.roughStepBytes() <= BYTES_OF_A_SHORT_RUN;
    CompletableFuture<RunSummary> sum =
        sums.computeIfAbsent(
            run.id(),
            _ ->
                CompletableFuture.supplyAsync(
                    () -> sumUp(folder, run, reason), isShort ? shortRuns : longRuns));
    return patient || isShort || sum.isDone() ? end(folder, reason, sum.join()) : run;
  }

  /** In turn with {@link #end}, whose hold on the lock would pass for a writer's. */
  private synchronized boolean isAlive(RunFolder folder) throws IOException {
    return WriterLock.isHeld(folder.path());
  }

  private RunSummary sumUp(RunFolder folder, RunRecord run, Text reason) {
    RunSummary summary = summarise(folder, run);
    try {
      end(folder, reason, summary);
    } catch (Refusal goneOrDamaged) {
      forget(run.id());
    }
    return summary;
  }

  private synchronized RunRecord end(RunFolder folder, Text reason, RunSummary summary) {
    RunRecord run = folder.readRecord();
    if (run.status() != Status.RUNNING) {
      forget(run.id());
      return run;
    }

    RunRecord interrupted = run.ended(Status.INTERRUPTED, reason, null, summary);
    try (WriterLock lock = WriterLock.tryAcquire(folder.path())) {
      if (lock != null) {
        folder.write(interrupted);
      }
      forget(run.id());
    } catch (IOException e) {
      LOG.warn("Run {} was interrupted, but that could not be stored: {}", run.id(), e.toString());
    }
    return interrupted;
  }

  void forget(String id) {
    sums.remove(id);
  }

  /** Sums up the steps before the first that did not reach the disk whole. */
  static RunSummary summarise(RunFolder folder, RunRecord run) {
    Tally tally = new Tally(run.setup().shape());
    Step last = null;
    try (StepCursor steps = folder.steps(run)) {
      for (Step step = steps.next(); step != null; step = steps.next()) {
        tally.add(step.outcome);
        last = step;
      }
    } catch (Refusal tornTail) {
      LOG.info("{}", tornTail.getMessage());
    }
    return RunSummary.of(run.setup().shape(), tally, last);
  }
}
