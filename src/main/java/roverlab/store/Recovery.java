package roverlab.store;

import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Step;
import roverlab.core.Tally;
import roverlab.core.Text;

/** Closes the record of a run whose writer died. Its steps file is left exactly as it is. */
final class Recovery {
  private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);

  private Recovery() {}

  /** The run as it truly stands, given a record that says it is running. */
  static synchronized RunRecord settle(RunFolder folder, Text reason) throws IOException {
    boolean alive = WriterLock.isHeld(folder.path());
    // Read after the probe: a writer records the end before it lets go of the lock.
    RunRecord run = folder.readRecord();
    if (alive || run.status() != Status.RUNNING) {
      return run;
    }

    RunRecord interrupted = run.ended(Status.INTERRUPTED, reason, null, summarise(folder, run));
    try (WriterLock lock = WriterLock.tryAcquire(folder.path())) {
      if (lock != null) {
        folder.write(interrupted);
      }
    } catch (IOException e) {
      LOG.warn("Run {} was interrupted, but that could not be stored: {}", run.id(), e.toString());
    }
    return interrupted;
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
