package roverlab.outside;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.ControlLoop;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.run.LiveRun;
import roverlab.run.SimulatedRun;
import roverlab.run.Trial;
import roverlab.script.Exchange;
import roverlab.script.Slot;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Status;
import roverlab.study.archive.EncodedRow;
import roverlab.study.archive.StudyWriter;
import roverlab.study.plan.Arm;
import roverlab.study.plan.Design;
import roverlab.study.plan.Plan;
import roverlab.study.statistics.RunRow;
import roverlab.worker.Work;

/**
 * The runs of a script's arm. Of N environments, number i makes repeats i + 1, i + 1 + N, and so
 * on.
 */
final class ArmRuns {
  private static final long SYNC_EVERY_NANOS = Duration.ofMillis(800).toNanos();

  /** Planning more repeats reads the rows again, so past this many the plan doubles. */
  private static final int PLANNED_EXACTLY = 1024;

  private final Work work;
  private final StudyWriter writer;
  private final Design design;
  private final Arm arm;
  private final int environments;
  private final List<Environment> slots = new ArrayList<>();
  private int lastStepped;
  private boolean unsynced;
  private long syncedAt = System.nanoTime();

  ArmRuns(Work work, StudyWriter writer, int environments) {
    this.work = work;
    this.writer = writer;
    this.environments = environments;
    design = writer.study().design();
    arm = design.arms().getFirst();
  }

  List<? extends Slot> slots() {
    return slots;
  }

  Exchange begin() {
    for (int index = 0; index < environments; index++) {
      work.checkpoint();
      slots.add(new Environment(index + 1));
    }
    return new Exchange(arm.task().shape(), slots);
  }

  void syncIfDue() {
    if (unsynced && System.nanoTime() - syncedAt > SYNC_EVERY_NANOS) {
      unsynced = false;
      syncedAt = System.nanoTime();
      storing(writer::sync);
    }
  }

  /** Keeps the runs that were under way, and plans exactly those that were made. */
  void end(RunEnded why) throws IOException {
    for (Environment slot : slots) {
      try {
        slot.store(why);
      } catch (RunEnded quotaFull) {
        // The row is written all the same.
      }
    }
    writer.replan(design.repeated(Math.max(environments, lastStepped)));
    if (writer.study().missing().length == 0) {
      writer.become(Status.FINISHED, null);
    } else {
      writer.become(why.isFailure() ? Status.FAILED : Status.STOPPED, why.reason());
    }
  }

  private void add(RunRow row) {
    lastStepped = Math.max(lastStepped, row.repeat());
    unsynced = true;
    storing(
        () -> {
          if (row.repeat() > writer.study().design().plan().repeats()) {
            int round = Math.ceilDiv(row.repeat(), environments) * environments;
            int planned = round > PLANNED_EXACTLY ? 2 * round : round;
            writer.replan(design.repeated(Math.min(planned, Design.MAX_RUNS)));
          }
          writer.add(new EncodedRow(row));
        });
  }

  private interface Storing {
    void run() throws IOException;
  }

  private void storing(Storing step) {
    try {
      step.run();
    } catch (IOException e) {
      throw work.data().unwritable(e);
    }
  }

  private final class Environment implements Slot {
    private int repeat;
    private ControlLoop loop;

    /** The one that is not null, if either, holds a run that is not stored yet. */
    private @Nullable LiveRun withSteps;

    private @Nullable Trial summaryOnly;

    Environment(int repeat) {
      this.repeat = repeat;
      loop = open();
    }

    private ControlLoop open() {
      if (design.plan().record() == Plan.Recording.STEPS) {
        RunSetup.Membership place = new RunSetup.Membership(writer.study().id(), 0, repeat);
        withSteps = SimulatedRun.openHere(work, design.request(0, repeat), place);
        return withSteps.loop();
      }
      summaryOnly = Trial.simulated(arm.task(), arm.learner(), design.seed(repeat));
      return summaryOnly.loop();
    }

    @Override
    public ControlLoop loop() {
      return loop;
    }

    @Override
    public void step() {
      if (withSteps != null) {
        withSteps.step();
      } else {
        work.checkpoint();
        loop.step();
      }
      if (loop.isOver()) {
        store(null);
      }
    }

    @Override
    public void renew() {
      if (repeat + environments > Design.MAX_RUNS) {
        throw RunEnded.stopped(
            Text.of("It has the {0} runs that a study may have.", Design.MAX_RUNS));
      }
      repeat += environments;
      loop = open();
    }

    /** {@code early} is null for a run that has reached its end. One with no steps is not kept. */
    void store(@Nullable RunEnded early) {
      LiveRun run = withSteps;
      Trial trial = summaryOnly;
      withSteps = null;
      summaryOnly = null;
      boolean empty = loop.tally().steps() == 0;
      if (run != null) {
        RunRecord ended = run.finish(early);
        if (empty) {
          work.store().delete(ended.id());
        } else {
          add(RunRow.of(0, repeat, ended));
        }
      } else if (trial != null && !empty) {
        Status status = early == null ? Status.FINISHED : Status.STOPPED;
        add(
            new RunRow(
                0, repeat, null, design.seed(repeat), status, null, trial.runUntil(() -> true)));
      }
    }
  }
}
