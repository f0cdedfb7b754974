package roverlab.run;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.ControlLoop;
import roverlab.core.RunEnded;
import roverlab.core.Step;
import roverlab.core.Tally;
import roverlab.core.Text;
import roverlab.process.Values;
import roverlab.store.Fingerprint;
import roverlab.store.Learned;
import roverlab.store.Place;
import roverlab.store.PolicyHistory;
import roverlab.store.PolicyView;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunSummary;
import roverlab.store.RunWriter;
import roverlab.store.Speed;
import roverlab.store.Status;
import roverlab.store.StepBatch;
import roverlab.store.StepCodec;
import roverlab.worker.Work;

/** One run while it goes: steps its loop at the right pace, records each step, and ends it. */
public final class LiveRun implements RunControl {
  private static final Logger LOG = LoggerFactory.getLogger(LiveRun.class);
  private static final int STEPS_BETWEEN_LOOKS = 256;
  private static final long LOOK_UP_EVERY_NANOS = Duration.ofMillis(250).toNanos();

  /** Woken at once, the viewers would take the cores before the next command reached the motors. */
  private static final Duration AFTER_NEXT_DECISION = Duration.ofMillis(2);

  private final RunWriter writer;
  private final RunSetup setup;
  private final RunHost host;
  private final RunEvents events;
  private final boolean onRobot;
  private final StepCodec codec;
  private final Fingerprint fingerprint = new Fingerprint();
  private final PolicyHistory history = new PolicyHistory();
  private final AtomicReference<@Nullable RunEnded> halt = new AtomicReference<>();
  private final AtomicReference<@Nullable PolicyView> unsent = new AtomicReference<>();
  private volatile @Nullable Thread thread;
  private volatile boolean watched;
  private @Nullable Step last;
  private RunSummary summary;
  private boolean over;
  private long viewedStep;
  private long lookedUpAt = System.nanoTime() - LOOK_UP_EVERY_NANOS;
  private long watchedAt = System.nanoTime();

  public LiveRun(RunWriter writer, RunHost host, RunEvents events) {
    this.writer = writer;
    this.setup = writer.record().setup();
    this.host = host;
    this.events = events;
    this.onRobot = setup.on() == Place.ROBOT;
    this.codec = new StepCodec(setup.shape());
    this.summary = RunSummary.empty(setup.shape());
  }

  @Override
  public void halt(RunEnded why) {
    if (halt.compareAndSet(null, why)) {
      host.interrupt(why);
    }
    LockSupport.unpark(thread);
  }

  @Override
  public void watched(boolean now) {
    watched = now;
  }

  @Override
  public void describe(String name, String note) {
    writer.describe(name, note);
  }

  /** Runs to the end on this thread, records it, and tells the server. */
  public RunRecord run() {
    thread = Thread.currentThread();
    writer.log().tell(this::report);
    events.started(writer.record());
    RunEnded early = learnAndStore();
    RunRecord ended =
        writer.finish(
            early == null ? Status.FINISHED : early.isFailure() ? Status.FAILED : Status.STOPPED,
            early == null ? Text.of("It ran to its end.") : early.reason(),
            summary,
            host::checkpoint);
    events.ended(writer.endIsStored() ? null : ended);
    return ended;
  }

  /** On the log's thread, so that the run never waits for the server. */
  private void report(StepBatch batch) {
    events.steps(batch.after(), batch.last(), batch.offset(), batch.lines());
    PolicyView view = unsent.getAndSet(null);
    if (view != null) {
      events.policy(Values.encode(view));
    }
  }

  /** Why the run ended early, if it did. */
  private @Nullable RunEnded learnAndStore() {
    ControlLoop loop = null;
    RunEnded early = null;
    boolean sound = true;
    try {
      try {
        loop = host.trial().loop();
        drive(loop);
      } finally {
        host.release();
      }
    } catch (RunEnded e) {
      early = e;
      sound = !Work.isOutOfMemory(e);
    } catch (RuntimeException | VirtualMachineError | AssertionError | LinkageError e) {
      early = failure(e);
      sound = false;
    }
    Learned learned = null;
    if (loop != null) {
      Tally tally = loop.tally();
      try {
        learned = sound ? learnedBy(loop) : null;
      } catch (OutOfMemoryError tooLargeToCopy) {
        LOG.warn("Run {} keeps no final policy; its steps still give it", writer.record().id());
      } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
        early = early == null ? failure(e) : early;
      }
      // Lets the learner go, which may be what filled the heap.
      loop = null;
      summary = RunSummary.of(setup.shape(), tally, last);
    }
    writer.closeSteps(history, learned);
    return early;
  }

  private RunEnded failure(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      return Work.outOfMemory();
    }
    LOG.error("Run {} failed", writer.record().id(), thrown);
    return RunEnded.failed(Text.of("The program failed: {0}", thrown));
  }

  private Learned learnedBy(ControlLoop loop) {
    if (last != null) {
      history.add(last.n, view(loop, last));
    }
    return Learned.of(setup.shape(), loop.learner().policy(), loop.lastReadings(), fingerprint);
  }

  private PolicyView view(ControlLoop loop, Step step) {
    return PolicyView.of(setup.shape(), loop.learner(), step.sensors);
  }

  private void drive(ControlLoop loop) {
    long startedAt = System.nanoTime();
    while (!over) {
      if (setup.speed() == Speed.MAX) {
        take(loop, STEPS_BETWEEN_LOOKS);
        lookUp(loop);
        continue;
      }
      take(loop, 1);
      lookUp(loop);
      writer.log().announce(onRobot ? AFTER_NEXT_DECISION : Duration.ZERO);
      // A simulated step is shown as it begins, and its time is waited out afterwards.
      long due = startedAt + (long) (loop.tally().seconds() / setup.speed().factor() * 1e9);
      while (!onRobot && !over && System.nanoTime() - due < 0) {
        LockSupport.parkNanos(Math.min(LOOK_UP_EVERY_NANOS, due - System.nanoTime()));
        lookUp(loop);
        requireGoing();
      }
    }
  }

  private void requireGoing() {
    RunEnded why = halt.get();
    if (why != null) {
      throw why;
    }
    host.checkpoint();
  }

  private void take(ControlLoop loop, int steps) {
    for (int taken = 0; taken < steps && !over; taken++) {
      requireGoing();
      over = !loop.step();
      if (!over) {
        Step step = loop.lastStep();
        byte[] line = codec.encode(step);
        writer.log().append(line, !onRobot);
        last = step;
        fingerprint.add(step);
        if (history.wants(step.n)) {
          history.add(step.n, view(loop, step));
        }
        host.stored(line.length + 1);
      }
    }
  }

  /** Attends to the audience, a few times a second at most. */
  private void lookUp(ControlLoop loop) {
    long now = System.nanoTime();
    if (now - lookedUpAt < LOOK_UP_EVERY_NANOS) {
      return;
    }
    lookedUpAt = now;
    Double limit = setup.stopUnwatchedSeconds();
    if (watched) {
      watchedAt = now;
      if (last != null && last.n > viewedStep) {
        viewedStep = last.n;
        unsent.set(view(loop, last));
      }
    } else if (limit != null && now - watchedAt > limit * 1e9) {
      halt(RunEnded.stopped(unwatchedFor(limit)));
    }
  }

  public static Text unwatchedFor(double seconds) {
    return Text.of("No page had shown it for {0} s.", seconds);
  }
}
