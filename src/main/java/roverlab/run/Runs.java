package roverlab.run;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Departure;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.robot.Limit;
import roverlab.script.Request;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.worker.Job;
import roverlab.worker.RunningJob;
import roverlab.worker.Workers;

/**
 * Starts and stops runs, which other processes conduct. They belong to the lab, not to the page or
 * request that asked for them.
 */
public final class Runs implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Runs.class);
  private static final Duration WAIT_FOR_END = Duration.ofSeconds(15);

  private final RunStore store;
  private final Workers workers;
  private final Audience audience;
  private final Admission admission = new Admission();
  private final Map<String, FollowedRun> live = new ConcurrentHashMap<>();

  /** Simulated runs that are not stored yet, and may be waiting for memory. */
  private final Map<RunningJob<?>, Person> starting = new ConcurrentHashMap<>();

  private final List<Consumer<RunRecord>> listeners = new CopyOnWriteArrayList<>();

  /** Keeps a stop from slipping in between a queued run's beginning and its being known here. */
  private final ReentrantLock leavingTheQueue = new ReentrantLock(true);

  private volatile @Nullable Robot robot;

  public Runs(RunStore store, Workers workers, Audience audience) {
    this.store = store;
    this.workers = workers;
    this.audience = audience;
    audience.listen((id, watched) -> tell(id, control -> control.watched(watched)));
  }

  public void useRobot(Robot attached) {
    robot = attached;
  }

  public Robot robot() {
    return Objects.requireNonNull(robot);
  }

  /** The runs that this lab is conducting now. */
  public List<RunRecord> running() {
    return live.values().stream().flatMap(run -> run.record().stream()).toList();
  }

  /** Null unless the run is going. */
  public @Nullable FollowedRun followed(String id) {
    return live.get(id);
  }

  public Audience audience() {
    return audience;
  }

  /** The listener hears of each end once it is stored, and before the store shows it. */
  public void onEnded(Consumer<RunRecord> listener) {
    listeners.add(listener);
  }

  /** Starts a simulated run at once, or refuses and stores nothing. */
  public RunRecord start(RunRequest request, Person by) {
    return start(request, by, null);
  }

  /** The same for one of a study's runs made again, which then links to that study. */
  public RunRecord start(RunRequest request, Person by, RunSetup.@Nullable Membership rerunOf) {
    if (request.on() == Place.ROBOT) {
      throw new IllegalArgumentException("Only the queue starts the robot");
    }
    return simulate(new SimulatedRun(Settings.write(request), rerunOf), by);
  }

  private RunRecord simulate(Job<Boolean> conductor, Person by) {
    store.storeOwedEnds();
    Runnable release = admission.admit(by);
    try {
      FollowedRun run = follow(release);
      RunningJob<Boolean> job = workers.start(by, conductor, RunEvents.class, run);
      var _ = job.result().exceptionally(failure -> lose(run, failure));
      starting.put(job, by);
      try {
        return run.awaitStart(new JobControl(job, job.control(RunControl.class)));
      } finally {
        starting.remove(job);
      }
    } catch (RuntimeException e) {
      release.run();
      throw e;
    }
  }

  private static boolean lose(FollowedRun run, Throwable failure) {
    run.lost(RunningJob.refusalOf(failure));
    return false;
  }

  /** Stores a run as queued, for {@link #begin} to start later. It waits for the worker. */
  public RunRecord reserve(RunRequest request, Person by, RunSetup.@Nullable Membership study) {
    robot().check(request.task());
    store.storeOwedEnds();
    String id = workers.run(by, new ReserveRun(Settings.write(request), robot().label(), study));
    store.noteAdded();
    return store.get(id);
  }

  /** Starts a queued run on the robot, whose page then says {@code who}. */
  public void begin(String id, Text who, List<Limit> limits) {
    leavingTheQueue.lock();
    try {
      FollowedRun run = follow(() -> {});
      run.awaitStart(robot().conduct(id, who, limits, run));
    } finally {
      leavingTheQueue.unlock();
    }
  }

  /** The server's end of a run that is about to start; {@code onEnd} runs before any listener. */
  public FollowedRun follow(Runnable onEnd) {
    return new FollowedRun(
        store,
        new FollowedRun.Listener() {
          @Override
          public void started(String id, FollowedRun run) {
            live.put(id, run);
            var _ = run.whenEnded().thenRun(() -> forget(id));
            run.tell(control -> control.watched(audience.watches(id)));
          }

          @Override
          public void ended(RunRecord run) {
            onEnd.run();
            tellListeners(run);
          }
        });
  }

  private void forget(String id) {
    live.remove(id);
    if (store.has(id) && store.get(id).status() == Status.STOPPED && !store.folder(id).isPacked()) {
      workers.start(Person.OWNER, new SimulatedRun.Pack(id));
    }
  }

  private void tell(String id, Consumer<RunControl> message) {
    FollowedRun run = live.get(id);
    if (run != null) {
      run.tell(message);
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
    if (!live.containsKey(id) && withdraw(id, reason)) {
      tellListeners(store.get(id));
    }
    FollowedRun run = live.get(id);
    if (run != null) {
      await(halt(run, reason));
    } else if (store.get(id).status() == Status.RUNNING
        && !workers.run(Person.OWNER, new SimulatedRun.Halt(id, reason))
        && store.get(id).status() == Status.RUNNING) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Run {0} belongs to a command in a terminal. Stop it there.", id));
    }
    return store.get(id);
  }

  private static CompletableFuture<?> halt(FollowedRun run, Text reason) {
    run.tell(control -> control.halt(RunEnded.stopped(reason)));
    return run.whenEnded();
  }

  /** Stops the simulated runs of people who have left, without waiting for their ends. */
  public void left(Departure departure) {
    starting.forEach(
        (job, by) -> {
          if (departure.includes(by.id())) {
            job.cancel(RunEnded.stopped(departure.reason()));
          }
        });
    for (FollowedRun run : live.values()) {
      if (run.record()
          .map(RunRecord::setup)
          .filter(setup -> setup.on() != Place.ROBOT && departure.includes(setup.owner().id()))
          .isPresent()) {
        var _ = halt(run, departure.reason());
      }
    }
  }

  private boolean withdraw(String id, Text reason) {
    leavingTheQueue.lock();
    try {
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
    } finally {
      leavingTheQueue.unlock();
    }
  }

  private static void await(CompletableFuture<?> end) {
    end.handle((_, _) -> true)
        .completeOnTimeout(false, WAIT_FOR_END.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  public RunRecord describe(String id, Description description, Person by) {
    requireManager(id, by);
    return store.describe(
        id,
        Objects.requireNonNullElse(description.name(), ""),
        Objects.requireNonNullElse(description.note(), ""));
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

  public Pace.State pace(String id, Pace pace, Person by) {
    RunSetup setup = requireManager(id, by).setup();
    FollowedRun run = live.get(id);
    if (run == null || setup.on() == Place.ROBOT || setup.hasOutsideLearner()) {
      throw Pauses.impossible();
    }
    return run.pace(pace);
  }

  /** The latest {@link Pace.State} as JSON; empty if there has been none. */
  public String liveLearning(String id) {
    FollowedRun run = live.get(id);
    return run == null ? "" : run.liveLearning();
  }

  /** As JSON; empty unless the run is going and watched. */
  byte[] livePolicy(String id) {
    FollowedRun run = live.get(id);
    return run == null ? new byte[0] : run.livePolicy();
  }

  /** Stops every run, and waits for each end to be stored. */
  @Override
  public void close() {
    await(
        CompletableFuture.allOf(
            List.copyOf(live.values()).stream()
                .map(run -> halt(run, Text.of("The lab was shut down.")))
                .toArray(CompletableFuture[]::new)));
  }

  /** A stop cancels the job, which reaches a run that is waiting for its turn on the cores too. */
  private record JobControl(RunningJob<?> job, RunControl remote) implements RunControl {
    @Override
    public void halt(RunEnded why) {
      job.cancel(why);
    }

    @Override
    public void watched(boolean watched) {
      remote.watched(watched);
    }

    @Override
    public void request(Request request) {
      remote.request(request);
    }

    @Override
    public Pace.State pace(Pace pace) {
      return remote.pace(pace);
    }

    @Override
    public void describe(String name, String note) {
      remote.describe(name, note);
    }
  }
}
