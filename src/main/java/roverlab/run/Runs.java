package roverlab.run;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Learner;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.RunSummary;
import roverlab.store.RunWriter;
import roverlab.store.Status;

/**
 * Starts and stops runs. They belong to the lab, not to the page or request that asked for them.
 */
public final class Runs implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Runs.class);
  private static final Duration WAIT_FOR_END = Duration.ofSeconds(10);

  private final RunStore store;
  private final Audience audience;
  private final CpuShare cpu = new CpuShare();
  private final Admission admission = new Admission();
  private final Map<String, LiveRun> live = new ConcurrentHashMap<>();
  private final List<Consumer<RunRecord>> listeners = new CopyOnWriteArrayList<>();

  /** Keeps a stop from slipping in between a queued run's beginning and its being known here. */
  private final Object leavingTheQueue = new Object();

  private final AtomicInteger onRobot = new AtomicInteger();
  private volatile @Nullable Robot robot;

  public Runs(RunStore store, Audience audience) {
    this.store = store;
    this.audience = audience;
  }

  public void useRobot(Robot attached) {
    robot = attached;
  }

  public Robot robot() {
    Robot attached = robot;
    if (attached == null) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("This lab has no robot. Start it with --robot, or use the simulator."));
    }
    return attached;
  }

  /** The runs that this lab is conducting now. */
  public List<RunRecord> running() {
    return live.keySet().stream().map(store::get).toList();
  }

  /** The listener hears of each end once it is stored, on the thread that ended the run. */
  public void onEnded(Consumer<RunRecord> listener) {
    listeners.add(listener);
  }

  /** Starts at once, or refuses and stores nothing. */
  public RunRecord start(RunRequest request, Person by) {
    RunDraft draft = draft(request, by, null);
    return launch(draft, by, volts -> draft.createIn(store, volts));
  }

  /** Stores a run as queued, for {@link #begin} to start later. */
  public RunRecord reserve(RunRequest request, Person by, RunSetup.@Nullable Membership study) {
    return draft(request, by, study).reserveIn(store);
  }

  public RunRecord begin(String id, Person by) {
    synchronized (leavingTheQueue) {
      return launch(RunDraft.of(store, store.get(id)), by, volts -> store.begin(id, volts));
    }
  }

  /** Runs in the simulator on the caller's thread, and returns the ended run. */
  public RunRecord runNow(
      RunRequest request,
      Person by,
      RunSetup.@Nullable Membership study,
      BooleanSupplier cancelled) {
    RunDraft draft = draft(request, by, study);
    Learner learner = draft.newLearner();
    RunWriter writer = draft.createIn(store, null);
    String id = writer.record().id();
    LiveRun run = register(writer, null, () -> {});
    return conduct(
        id,
        run,
        () -> draft.trial(learner, null),
        draft.start(),
        slice -> {
          if (cancelled.getAsBoolean()) {
            run.halt(RunEnded.stopped(Text.of("Its study was cancelled.")));
          }
          inBackground(slice);
        });
  }

  /**
   * Runs a short slice of a study: on any core while the lab is idle, otherwise in turn with
   * people's runs.
   */
  public void inBackground(Runnable slice) {
    if (admission.total() > 0 || onRobot.get() > 0) {
      cpu.run(slice);
    } else {
      slice.run();
    }
  }

  /** The policy that this request starts from, if any. */
  public @Nullable Policy startingPolicy(RunRequest request) {
    return RunDraft.of(store, request, "", Person.OWNER, null).start();
  }

  private RunDraft draft(RunRequest request, Person by, RunSetup.@Nullable Membership study) {
    String body = "simulator";
    if (request.on() == Place.ROBOT) {
      robot().check(request.task());
      body = robot().label();
    }
    return RunDraft.of(store, request, body, by, study);
  }

  private RunRecord launch(
      RunDraft draft, Person by, Function<@Nullable Double, RunWriter> stored) {
    Learner learner = draft.newLearner();
    Robot.Lease lease =
        draft.setup().on() == Place.ROBOT ? robot().lease(by, draft.request().task()) : null;
    Runnable release = lease == null ? admission.admit(by) : counted(lease);
    try {
      RunWriter writer = stored.apply(lease == null ? null : robot().batteryVolts());
      RunRecord started = writer.record();
      String id = started.id();
      LiveRun run = register(writer, lease, release);

      Thread.ofPlatform()
          .name("run-" + id)
          .daemon()
          .start(
              () -> conduct(id, run, () -> draft.trial(learner, lease), draft.start(), cpu::run));
      return started;
    } catch (RuntimeException e) {
      release.run();
      throw e;
    }
  }

  private Runnable counted(Robot.Lease lease) {
    onRobot.incrementAndGet();
    return () -> {
      lease.close();
      onRobot.decrementAndGet();
    };
  }

  private LiveRun register(RunWriter writer, Robot.@Nullable Lease lease, Runnable release) {
    String id = writer.record().id();
    LiveRun run = new LiveRun(writer, lease, release, () -> audience.watches(id));
    live.put(id, run);
    return run;
  }

  private RunRecord conduct(
      String id,
      LiveRun run,
      Supplier<Trial> trial,
      @Nullable Policy start,
      Consumer<Runnable> slices) {
    try {
      RunRecord ended = run.run(trial, start, slices);
      tellListeners(ended);
      run.ended().complete(ended);
      return ended;
    } catch (RuntimeException e) {
      run.ended().completeExceptionally(e);
      throw e;
    } finally {
      live.remove(id);
    }
  }

  private void tellListeners(RunRecord ended) {
    for (Consumer<RunRecord> listener : listeners) {
      try {
        listener.accept(ended);
      } catch (RuntimeException e) {
        LOG.error("The end of run {} could not be passed on", ended.id(), e);
      }
    }
  }

  /** Stops a run or takes it out of the queue. One that has already ended is returned as it is. */
  public RunRecord halt(String id, Text reason) {
    LiveRun run = live.get(id);
    if (run == null && withdraw(id, reason)) {
      tellListeners(store.get(id));
    }
    run = live.get(id);
    if (run != null) {
      run.halt(RunEnded.stopped(reason));
      await(run.ended());
    } else if (store.get(id).status() == Status.RUNNING) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Run {0} belongs to a command in a terminal. Stop it there.", id));
    }
    return store.get(id);
  }

  private boolean withdraw(String id, Text reason) {
    synchronized (leavingTheQueue) {
      if (store.get(id).status() != Status.QUEUED) {
        return false;
      }
      store.change(
          id,
          run ->
              run.ended(
                  Status.STOPPED,
                  reason,
                  RunRecord.timeNow(),
                  RunSummary.empty(run.setup().shape())));
      return true;
    }
  }

  private static void await(CompletableFuture<?> end) {
    end.handle((_, _) -> true)
        .completeOnTimeout(false, WAIT_FOR_END.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  public RunRecord describe(String id, Description description, Person by) {
    requireManager(id, by);
    return store.change(
        id,
        run ->
            run.described(
                Objects.requireNonNullElse(description.name(), ""),
                Objects.requireNonNullElse(description.note(), "")));
  }

  /** The owner may also delete a run that is too damaged to say whose it is. */
  public void delete(String id, Person by) {
    if (by.role() != Role.OWNER) {
      requireManager(id, by);
    }
    try {
      if (!store.get(id).status().hasEnded()) {
        throw new Refusal(Refusal.Kind.CONFLICT, Text.of("Stop run {0} before deleting it.", id));
      }
    } catch (Refusal refusal) {
      if (refusal.kind() != Refusal.Kind.DAMAGED) {
        throw refusal;
      }
    }
    store.delete(id);
  }

  public RunRecord requireManager(String id, Person by) {
    RunRecord run = store.get(id);
    if (!by.mayManage(run.setup().owner().id())) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of(
              "Only {0}, who started this run, or the owner may do that.",
              Person.label(run.setup().owner())));
    }
    return run;
  }

  @Nullable PolicyView livePolicy(String id) {
    LiveRun run = live.get(id);
    return run == null ? null : run.policy();
  }

  /** Stops every run, and waits for each end to be stored. */
  @Override
  public void close() {
    List<LiveRun> runs = List.copyOf(live.values());
    runs.forEach(run -> run.halt(RunEnded.stopped(Text.of("The lab was shut down."))));
    await(
        CompletableFuture.allOf(
            runs.stream().map(LiveRun::ended).toArray(CompletableFuture[]::new)));
  }
}
