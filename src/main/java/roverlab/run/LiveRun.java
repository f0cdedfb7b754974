package roverlab.run;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.ControlLoop;
import roverlab.core.Policy;
import roverlab.core.RunEnded;
import roverlab.core.Step;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.store.Fingerprint;
import roverlab.store.Learned;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunSummary;
import roverlab.store.RunWriter;
import roverlab.store.Speed;
import roverlab.store.Status;
import roverlab.store.StepCodec;

/** One run while it goes: steps its loop at the right pace, records each step, and ends it. */
final class LiveRun {
  /**
   * A week at the papers' pace fits; one student's odd settings cannot fill the class's SD card.
   */
  static final int MAX_STEPS_OF_AN_OPERATOR = 1_250_000;

  private static final Logger LOG = LoggerFactory.getLogger(LiveRun.class);
  private static final int STEPS_PER_SLICE = 256;
  private static final long LOOK_UP_EVERY_NANOS = Duration.ofMillis(250).toNanos();

  /** Woken at once, the viewers would take the cores before the next command reached the motors. */
  private static final Executor AFTER_NEXT_DECISION =
      CompletableFuture.delayedExecutor(2, TimeUnit.MILLISECONDS, Runnable::run);

  private final RunWriter writer;
  private final RunSetup setup;
  private final Robot.@Nullable Lease lease;
  private final Runnable release;
  private final BooleanSupplier watched;
  private final StepCodec codec;
  private final Fingerprint fingerprint = new Fingerprint();
  private final AtomicReference<@Nullable RunEnded> halt = new AtomicReference<>();
  private final CompletableFuture<RunRecord> ended = new CompletableFuture<>();
  private volatile @Nullable Thread thread;
  private volatile @Nullable PolicyView policy;
  private @Nullable Step last;
  private boolean over;
  private long lookedUpAt = System.nanoTime() - LOOK_UP_EVERY_NANOS;
  private long watchedAt = System.nanoTime();

  /** {@code release} frees the robot or the place in the simulator, before any disk work. */
  LiveRun(
      RunWriter writer, Robot.@Nullable Lease lease, Runnable release, BooleanSupplier watched) {
    this.release = release;
    this.writer = writer;
    this.setup = writer.record().setup();
    this.lease = lease;
    this.watched = watched;
    this.codec = new StepCodec(setup.shape());
  }

  /** Kept up to date only while someone watches. */
  @Nullable PolicyView policy() {
    return policy;
  }

  CompletableFuture<RunRecord> ended() {
    return ended;
  }

  /** From any thread; the first reason given is the one recorded. */
  void halt(RunEnded why) {
    if (halt.compareAndSet(null, why) && lease != null) {
      lease.stop(why);
    }
    LockSupport.unpark(thread);
  }

  /**
   * Runs to the end on this thread, and records it.
   *
   * @param slices runs each slice of a full-speed run
   */
  RunRecord run(Supplier<Trial> trial, @Nullable Policy start, Consumer<Runnable> slices) {
    thread = Thread.currentThread();
    ControlLoop loop = null;
    RunEnded early = null;
    boolean learnerSound = true;
    try {
      try {
        loop = trial.get().loop();
        drive(loop, slices);
      } finally {
        release.run();
      }
    } catch (RunEnded e) {
      early = e;
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      LOG.error("Run {} failed", writer.record().id(), e);
      early = RunEnded.failed(Text.of("The program failed: {0}", e));
      learnerSound = false;
    }
    Status status =
        early == null ? Status.FINISHED : early.isFailure() ? Status.FAILED : Status.STOPPED;
    Text reason = early == null ? Text.of("It ran to its end.") : early.reason();
    if (loop == null) {
      return writer.finish(status, reason, RunSummary.empty(setup.shape()), start, null);
    }
    Learned.End end =
        learnerSound
            ? Learned.End.of(
                setup.shape(), loop.learner().policy(), loop.lastReadings(), fingerprint)
            : null;
    return writer.finish(
        status, reason, RunSummary.of(setup.shape(), loop.tally(), last), start, end);
  }

  private void drive(ControlLoop loop, Consumer<Runnable> slices) {
    long startedAt = System.nanoTime();
    while (!over) {
      if (setup.speed() == Speed.MAX) {
        slices.accept(() -> take(loop, STEPS_PER_SLICE));
      } else {
        take(loop, 1);
      }
      lookUp(loop);
      if (lease == null) {
        writer.log().announce();
      } else {
        AFTER_NEXT_DECISION.execute(writer.log()::announce);
      }
      // A simulated step is shown as it begins, and its time is waited out afterwards.
      long due = startedAt + (long) (loop.tally().seconds() / setup.speed().factor() * 1e9);
      while (lease == null && System.nanoTime() - due < 0 && halt.get() == null) {
        LockSupport.parkNanos(due - System.nanoTime());
      }
    }
  }

  private void take(ControlLoop loop, int steps) {
    for (int taken = 0; taken < steps && !over; taken++) {
      RunEnded why = halt.get();
      if (why != null) {
        throw why;
      }
      over = !loop.step();
      if (!over) {
        Step step = loop.lastStep();
        last = step;
        fingerprint.add(step);
        writer.log().append(codec.encode(step), lease == null);
        if (step.n == MAX_STEPS_OF_AN_OPERATOR && !setup.owner().id().equals(Person.OWNER.id())) {
          halt(RunEnded.stopped(Text.of("It reached an operator's limit of {0} steps.", step.n)));
        }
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
    if (watched.getAsBoolean()) {
      watchedAt = now;
      policy = PolicyView.of(setup.shape(), loop.learner(), loop.lastReadings());
    } else if (limit != null && now - watchedAt > limit * 1e9) {
      halt(RunEnded.stopped(Text.of("No page had shown it for {0} s.", limit)));
    }
  }
}
