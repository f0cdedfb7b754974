package roverlab.lab.study;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Person;
import roverlab.lab.Role;
import roverlab.lab.Runs;
import roverlab.lab.queue.RobotQueue;
import roverlab.lab.queue.Turn;
import roverlab.store.DataFolder;
import roverlab.store.Ids;
import roverlab.store.Place;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.Status;

/** Starts, opens, cancels and deletes a lab's studies. */
public final class Studies implements AutoCloseable {
  public static final int MAX_UNENDED = 40;
  public static final int MAX_UNENDED_PER_OPERATOR = 2;

  /** Two, so that a small study need not wait for a large one. */
  private static final int SIMULATED_AT_ONCE = 2;

  private static final int KEPT_OPEN = 3;
  private static final Duration WAIT_FOR_END = Duration.ofSeconds(10);

  /**
   * Studies, newest first.
   *
   * @param next what to pass as {@code after} for more
   * @param problems what is in the studies' folder but cannot be opened
   */
  public record Page(List<StudyRecord> studies, @Nullable String next, List<Text> problems) {}

  private final DataFolder data;
  private final RunStore runStore;
  private final Runs runs;
  private final RobotQueue queue;
  private final StudyStore store;
  private final StudyImport importer;
  private final Map<String, Simulation> simulations = new ConcurrentHashMap<>();
  private final SequencedMap<String, Study> opened = new LinkedHashMap<>();
  private final Semaphore turns = new Semaphore(SIMULATED_AT_ONCE, true);

  public Studies(DataFolder data, RunStore runStore, Runs runs, RobotQueue queue) {
    this.data = data;
    this.runStore = runStore;
    this.runs = runs;
    this.queue = queue;
    store = new StudyStore(data);
    importer = new StudyImport(data, store, runStore);
    runs.onEnded(this::runEnded);
  }

  /** Starts it in the simulator or queues it for the robot; a refusal leaves nothing stored. */
  public Study start(Design design, Person by) {
    return design.plan().on() == Place.ROBOT
        ? enqueue(design, by)
        : simulate(design, by, Sweep.cores()).study();
  }

  public synchronized Simulation simulate(Design design, Person by, int threads) {
    long own =
        simulations.values().stream()
            .filter(each -> each.study().record().owner().id().equals(by.id()))
            .count();
    if (simulations.size() >= MAX_UNENDED
        || (by.role() != Role.OWNER && own >= MAX_UNENDED_PER_OPERATOR)) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "At most {0} studies may be under way, and {1} of one operator. Wait for one, or cancel it.",
              MAX_UNENDED, MAX_UNENDED_PER_OPERATOR));
    }
    List<Optional<Policy>> starts = startingPolicies(design);
    Simulation simulation = new Simulation(data, runs, create(design, by), by, starts);
    Study study = simulation.study();
    simulation.whenEnded(
        () -> {
          keepOpen(study);
          simulations.remove(study.id());
        });
    simulations.put(study.id(), simulation);
    Thread.ofPlatform()
        .name("study-" + study.id())
        .daemon()
        .start(() -> takeTurn(simulation, threads));
    return simulation;
  }

  private void takeTurn(Simulation simulation, int threads) {
    turns.acquireUninterruptibly();
    try {
      simulation.run(threads);
    } finally {
      turns.release();
    }
  }

  private List<Optional<Policy>> startingPolicies(Design design) {
    List<Optional<Policy>> starts = new ArrayList<>();
    for (Arm arm : design.arms()) {
      starts.add(
          Optional.ofNullable(
              arm.from() == null ? null : runs.startingPolicy(design.request(starts.size(), 1))));
    }
    return starts;
  }

  private StudyStore.Created create(Design design, Person by) {
    data.requireRoom(DataFolder.BYTES_TO_START + Estimate.of(design).bytes());
    return store.create(design, by);
  }

  private Study enqueue(Design design, Person by) {
    if (design.runs() > RobotQueue.MAX_WAITING) {
      throw Refusal.badField(
          "repeats", Text.of("The robot's queue holds at most {0} runs.", RobotQueue.MAX_WAITING));
    }
    design.arms().forEach(arm -> runs.robot().check(arm.task()));
    StudyStore.Created created = create(design, by);
    Study study = created.study();
    try (var _ = created.lock()) {
      keepOpen(study);
      queue.add(RobotStudy.entries(design, study.id()), by);
      return study;
    } catch (Refusal refusal) {
      forget(study.id());
      throw refusal;
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  private void runEnded(RunRecord run) {
    RunSetup.Membership place = run.setup().study();
    if (place != null && run.setup().on() == Place.ROBOT && store.has(place.id())) {
      update(open(place.id()), List.of(run));
    }
  }

  private void update(Study study, List<RunRecord> ended) {
    try {
      RobotStudy.update(study, ended, queue.waiting(study.id()) > 0, hasTheRobot(study.id()));
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  public Study open(String id) {
    Simulation simulation = simulations.get(id);
    if (simulation != null) {
      return simulation.study();
    }
    StudyRecord record = store.read(id);
    Study study;
    boolean known;
    synchronized (opened) {
      study = opened.get(id);
      known = study != null;
      if (study == null) {
        study = new Study(store.folder(id), record, store.folder(id).readDesign());
      }
      keepOpen(study);
    }
    study.refresh(() -> store.read(id));
    if (!known && record.on() == Place.ROBOT && !record.status().hasEnded()) {
      // A run that a power cut ended has told nobody.
      update(study, runsOf(id).stream().map(runStore::get).toList());
    } else if (record.status() == Status.QUEUED && hasTheRobot(id)) {
      update(study, List.of());
    }
    return study;
  }

  private boolean hasTheRobot(String id) {
    Turn current = queue.state().current();
    return current != null && id.equals(current.study());
  }

  private void keepOpen(Study study) {
    synchronized (opened) {
      opened.putLast(study.id(), study);
      // A robot study that is under way stays, so that only one object ever writes its rows.
      opened.values().stream()
          .filter(each -> each.record().status().hasEnded() || each.record().on() != Place.ROBOT)
          .toList()
          .reversed()
          .stream()
          .skip(KEPT_OPEN)
          .forEach(old -> opened.remove(old.id()));
    }
  }

  /** Oldest first. Only the ids are held, as there may be more records than fit in memory. */
  private List<String> runsOf(String id) {
    List<String> ids = new ArrayList<>();
    for (String after = null; ; ) {
      RunPage page = runStore.page(run -> belongs(run, id), after, 100);
      page.runs().forEach(run -> ids.add(run.id()));
      after = page.next();
      if (after == null) {
        return ids.reversed();
      }
    }
  }

  static boolean belongs(RunRecord run, String id) {
    return run.setup().study() != null && run.setup().study().id().equals(id);
  }

  public Page page(@Nullable String after, int limit) {
    Ids.Listing listing = store.list();
    List<String> ids =
        listing.ids().stream()
            .filter(id -> after == null || Ids.NEWEST_FIRST.compare(id, after) > 0)
            .toList();
    List<StudyRecord> studies = new ArrayList<>();
    List<Text> problems = new ArrayList<>();
    listing.foreign().stream()
        .limit(after == null ? limit : 0)
        .forEach(
            name ->
                problems.add(
                    Text.of("{0} is not a study, and was left as it is.", "studies/" + name)));
    for (String id : ids.subList(0, Math.min(limit, ids.size()))) {
      try {
        StudyRecord study = store.read(id);
        studies.add(study.status().hasEnded() ? study : open(id).record());
      } catch (Refusal refusal) {
        problems.add(refusal.text());
      }
    }
    return new Page(studies, ids.size() > limit ? ids.get(limit - 1) : null, problems);
  }

  /** Keeps the runs that have finished. A study that has already ended is returned as it is. */
  public Study cancel(String id, Person by) {
    StudyRecord study = requireManager(id, by);
    Simulation simulation = simulations.get(id);
    if (simulation != null) {
      simulation.cancel(Text.of("Cancelled by {0}.", by.label()));
      simulation.awaitEnd(WAIT_FOR_END);
    } else if (study.on() == Place.ROBOT) {
      queue.cancel(id);
    } else if (!store.read(id).status().hasEnded()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Study {0} belongs to a command in a terminal. Stop it there.", id));
    }
    return open(id);
  }

  /** Makes one of its runs again in the simulator, with every step kept, as a run of its own. */
  public RunRecord rerun(String id, int arm, int repeat, Person by) {
    Design design = open(id).design();
    if (arm < 0 || arm >= design.arms().size() || repeat < 1 || repeat > design.plan().repeats()) {
      throw new Refusal(
          Refusal.Kind.NOT_FOUND,
          Text.of("Study {0} has no repeat {1} of arm {2}.", id, repeat, arm));
    } else if (design.plan().on() == Place.ROBOT) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("This study ran on the robot. Rerun one of its runs from that run's page."));
    }
    return runs.start(design.request(arm, repeat), by);
  }

  /** A zip that is refused leaves nothing behind. */
  public Study importZip(InputStream zip) throws IOException {
    return open(importer.from(zip));
  }

  /** Deletes its runs too. The owner may also delete a study that is too damaged to open. */
  public void delete(String id, Person by) {
    try {
      requireManager(id, by);
      Study study = open(id);
      if (!study.record().status().hasEnded() || queue.waiting(id) > 0) {
        throw new Refusal(
            Refusal.Kind.CONFLICT, Text.of("Cancel study {0} before deleting it.", id));
      }
      if (study.design().plan().record() == Plan.Recording.STEPS) {
        runsOf(id).forEach(runStore::delete);
      }
    } catch (Refusal refusal) {
      if (refusal.kind() != Refusal.Kind.DAMAGED || by.role() != Role.OWNER) {
        throw refusal;
      }
    }
    forget(id);
  }

  private void forget(String id) {
    store.delete(id);
    synchronized (opened) {
      opened.remove(id);
    }
  }

  private StudyRecord requireManager(String id, Person by) {
    StudyRecord study = store.read(id);
    if (!by.mayManage(study.owner().id())) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of(
              "Only {0}, who started this study, or the owner may do that.",
              Person.label(study.owner())));
    }
    return study;
  }

  /** Stops the simulated studies, and waits for each end to be stored. */
  @Override
  public void close() {
    simulations
        .values()
        .forEach(simulation -> simulation.cancel(Text.of("The lab was shut down.")));
    simulations.values().forEach(simulation -> simulation.awaitEnd(WAIT_FOR_END));
  }
}
