package roverlab.run;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.ControlLoop;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Step;
import roverlab.core.Tally;
import roverlab.core.Text;
import roverlab.process.Values;
import roverlab.script.Inbox;
import roverlab.script.Request;
import roverlab.script.Shortcut;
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
import roverlab.worker.Footprint;
import roverlab.worker.Work;

/** One run while it goes: steps its loop at the right pace, records each step, and ends it. */
public final class LiveRun implements RunControl {
  private static final Logger LOG = LoggerFactory.getLogger(LiveRun.class);
  private static final long MOST_BYTES_STORED_AT_A_STOP = 2 << 20;

  /**
   * Quicker steps go to the viewers a few at a time, which spares the server most of its messages.
   */
  private static final long SHOW_EVERY_NANOS = Duration.ofMillis(40).toNanos();

  private static final int STEPS_BETWEEN_LOOKS = 256;
  private static final long LOOK_UP_EVERY_NANOS = Duration.ofMillis(250).toNanos();

  /** Woken at once, the viewers would take the cores before the next command reached the motors. */
  private static final Duration AFTER_NEXT_DECISION = Duration.ofMillis(2);

  private final RunWriter writer;
  private final RunSetup setup;
  private final RunHost host;
  private final RunEvents events;
  private final Pauses pauses;
  private final boolean onRobot;
  private final StepCodec codec;
  private final Fingerprint fingerprint = new Fingerprint();
  private final PolicyHistory history = new PolicyHistory();
  private final AtomicReference<@Nullable RunEnded> halt = new AtomicReference<>();
  private final AtomicReference<@Nullable PolicyView> unsent = new AtomicReference<>();
  private final Inbox inbox = new Inbox();
  private volatile @Nullable Thread thread;
  private volatile boolean watched;
  private @Nullable ControlLoop loop;
  private @Nullable Step last;

  private long viewedStep;
  private long shownAt = System.nanoTime() - SHOW_EVERY_NANOS;
  private long lookedUpAt = System.nanoTime() - LOOK_UP_EVERY_NANOS;
  private volatile long watchedAt = System.nanoTime();

  public LiveRun(RunWriter writer, RunHost host, RunEvents events) {
    this.writer = writer;
    this.setup = writer.record().setup();
    this.host = host;
    this.events = events;
    this.pauses = new Pauses(this, setup.shape(), events);
    this.onRobot = setup.on() == Place.ROBOT;
    this.codec = new StepCodec(setup.shape());
  }

  @Override
  public void halt(RunEnded why) {
    if (halt.compareAndSet(null, why)) {
      host.interrupt(why);
    }
    LockSupport.unpark(thread);
  }

  @Override
  public Pace.State pace(Pace pace) {
    return pauses.order(pace, () -> LockSupport.unpark(thread));
  }

  @Override
  public void watched(boolean now) {
    if (watched) {
      // The last look may lie a long step, or a wait for placement, in the past.
      watchedAt = System.nanoTime();
    }
    watched = now;
  }

  @Override
  public void describe(String name, String note) {
    writer.describe(name, note);
  }

  @Override
  public void request(Request request) {
    inbox.request(request);
  }

  /** Runs to the end on this thread, records it, and tells the server. */
  public RunRecord run() {
    try (Shortcut shortcut = new Shortcut(inbox, events, this::requireGoing, host::idle)) {
      return run(shortcut);
    }
  }

  private RunRecord run(Shortcut shortcut) {
    try {
      open();
      if (setup.hasOutsideLearner()) {
        new ScriptPace(this, setup, host).drive(inbox, shortcut, events);
      } else {
        drive();
      }
    } catch (RuntimeException | VirtualMachineError | AssertionError | LinkageError e) {
      return finish(e);
    }
    return finish(null);
  }

  void open() {
    thread = Thread.currentThread();
    writer.log().tell(this::report);
    events.started(writer.record());
    loop = host.trial().loop();
  }

  public ControlLoop loop() {
    return Objects.requireNonNull(loop);
  }

  /** Takes and records a step; false once the run is over. */
  public boolean step() {
    return step(0);
  }

  boolean step(double waitedSeconds) {
    ControlLoop going = loop();
    if (going.isOver()) {
      return false;
    }
    requireGoing();
    going.step();
    going.lastOutcome().waitedSeconds = waitedSeconds;
    Step step = going.lastStep();
    byte[] line = codec.encode(step);
    writer.log().append(line, !onRobot);
    last = step;
    fingerprint.add(step);
    if (history.wants(step.n)) {
      keepView(step);
    }
    host.stored(line.length + 1);
    return true;
  }

  /** Records the end, and tells the server. {@code cause} is null if the run reached its end. */
  public RunRecord finish(@Nullable Throwable cause) {
    host.release();
    pauses.end();
    RunEnded early = cause == null ? null : endFor(cause);
    Learned learned = null;
    try {
      boolean sound = cause == null || (cause instanceof RunEnded end && !Work.isOutOfMemory(end));
      learned =
          sound && loop != null ? learned(cause instanceof RunEnded end && !end.isFailure()) : null;
    } catch (OutOfMemoryError tooLargeToCopy) {
      LOG.warn("Run {} keeps no final policy; its steps still give it", writer.record().id());
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      early = early == null ? endFor(e) : early;
    }
    Tally tally = loop == null ? new Tally(setup.shape()) : loop.tally();
    // Lets the learner go, which may be what filled the heap.
    loop = null;
    writer.closeSteps(history, learned);
    RunRecord ended =
        writer.finish(
            statusOf(early, cause),
            early == null ? Text.of("It ran to its end.") : early.reason(),
            RunSummary.of(setup.shape(), tally, last),
            host::checkpoint);
    host.ended(writer.folder());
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

  private static Status statusOf(@Nullable RunEnded early, @Nullable Throwable cause) {
    if (early == null) {
      return Status.FINISHED;
    }
    return isServerGone(cause)
        ? Status.INTERRUPTED
        : early.isFailure() ? Status.FAILED : Status.STOPPED;
  }

  /** A call to a server that has died is refused so, in the moment before this process ends too. */
  private static boolean isServerGone(@Nullable Throwable cause) {
    return cause instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNAVAILABLE;
  }

  private RunEnded endFor(Throwable thrown) {
    if (thrown instanceof RunEnded end) {
      return end;
    } else if (thrown instanceof Refusal refusal && isServerGone(refusal)) {
      return RunEnded.failed(refusal.text());
    } else if (thrown instanceof OutOfMemoryError) {
      return Work.outOfMemory();
    }
    LOG.error("Run {} failed", writer.record().id(), thrown);
    return RunEnded.failed(Text.of("The program failed: {0}", thrown));
  }

  /** A stop does not wait for a large policy to be written; replaying the steps gives it again. */
  private @Nullable Learned learned(boolean stopped) {
    if (last != null) {
      keepView(last);
    }
    if (stopped && !onRobot && Footprint.of(loop().learner()) > MOST_BYTES_STORED_AT_A_STOP) {
      return null;
    }
    return Learned.of(setup.shape(), loop().learner().policy(), loop().lastReadings(), fingerprint);
  }

  private void keepView(Step step) {
    PolicyView view = view(step);
    if (view != null) {
      history.add(step.n, view);
    }
  }

  /** Null for a script, which keeps its policy to itself. */
  private @Nullable PolicyView view(Step step) {
    return setup.hasOutsideLearner()
        ? null
        : PolicyView.of(setup.shape(), loop().learner(), step.sensors);
  }

  private void drive() {
    boolean paced = setup.speed() != Speed.MAX;
    long startedAt = System.nanoTime();
    for (long n = 1; (paced && !onRobot && watched) ? pauses.stepWatched() : step(); n++) {
      if (paced || n % STEPS_BETWEEN_LOOKS == 1) {
        show(paced);
      }
      if (paced && !onRobot) {
        // A simulated step is shown as it begins, and its time is waited out afterwards.
        waitUntil(startedAt + pacedNanos());
      }
      if (pauses.hasOrders()) {
        pauses.obey(() -> waitUntil(System.nanoTime() + LOOK_UP_EVERY_NANOS));
        startedAt = System.nanoTime() - pacedNanos();
      }
    }
  }

  /** The real time that the steps so far should take. */
  private long pacedNanos() {
    return (long) (loop().tally().seconds() / setup.speed().factor() * 1e9);
  }

  /** Lets the viewers see the latest steps: at once, or else within a moment. */
  void show(boolean atOnce) {
    lookUp();
    if (atOnce && (onRobot || System.nanoTime() - shownAt >= SHOW_EVERY_NANOS)) {
      shownAt = System.nanoTime();
      writer.log().announce(onRobot ? AFTER_NEXT_DECISION : Duration.ZERO);
    }
  }

  private void waitUntil(long due) {
    while (System.nanoTime() - due < 0 && !pauses.hasOrders()) {
      LockSupport.parkNanos(Math.min(LOOK_UP_EVERY_NANOS, due - System.nanoTime()));
      lookUp();
      requireGoing();
    }
  }

  void requireGoing() {
    RunEnded why = halt.get();
    if (why != null) {
      throw why;
    }
    host.checkpoint();
  }

  /** Attends to the audience, a few times a second at most. */
  private void lookUp() {
    long now = System.nanoTime();
    if (now - lookedUpAt < LOOK_UP_EVERY_NANOS) {
      return;
    }
    lookedUpAt = now;
    Double limit = setup.stopUnwatchedSeconds();
    if (watched) {
      if (last != null && last.n > viewedStep) {
        viewedStep = last.n;
        unsent.set(view(last));
      }
    } else if (limit != null && now - watchedAt > limit * 1e9) {
      halt(RunEnded.stopped(unwatchedFor(limit)));
    }
  }

  public static Text unwatchedFor(double seconds) {
    return Text.of("No page had shown it for {0} s.", seconds);
  }
}
