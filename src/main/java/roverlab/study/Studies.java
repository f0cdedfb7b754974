package roverlab.study;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.queue.RobotQueue;
import roverlab.run.RunRequest;
import roverlab.run.Runs;
import roverlab.store.DataFolder;
import roverlab.store.Ids;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyImport;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyStore;
import roverlab.study.conduct.RobotStudy;
import roverlab.study.conduct.Simulation;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Amounts;
import roverlab.study.plan.Design;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;

/** Starts, opens, cancels and deletes a lab's studies. */
public final class Studies implements AutoCloseable {
  public static final int MAX_UNENDED = 40;
  public static final int MAX_UNENDED_PER_OPERATOR = 2;
  public static final long MAX_BYTES_PER_OPERATOR_STUDY = 200_000_000;

  /** Two, so that a small study need not wait for a large one. */
  private static final int SIMULATED_AT_ONCE = 2;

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
  private final OpenStudies opened;
  private final Semaphore turns = new Semaphore(SIMULATED_AT_ONCE, true);

  public Studies(DataFolder data, RunStore runStore, Runs runs, RobotQueue queue) {
    this.data = data;
    this.runStore = runStore;
    this.runs = runs;
    this.queue = queue;
    store = new StudyStore(data);
    importer = new StudyImport(data, store, runStore);
    opened = new OpenStudies(data, store, runStore, queue);
    runs.onEnded(opened::runEnded);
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
    Map<String, Policy> starts = startingPolicies(design);
    Simulation simulation = new Simulation(data, runs, create(design, by), by, starts);
    Study study = simulation.study();
    simulation.whenEnded(
        () -> {
          opened.keep(study);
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

  /** By the run that each came from, so that a sweep's arms share one copy. */
  private Map<String, Policy> startingPolicies(Design design) {
    Map<String, Policy> starts = new HashMap<>();
    for (int arm = 0; arm < design.arms().size(); arm++) {
      RunRequest request = design.request(arm, 1);
      String from = request.from();
      Policy start = from == null ? null : runs.startingPolicy(request);
      if (from != null && start != null) {
        starts.put(from, start);
      }
    }
    return starts;
  }

  private StudyStore.Created create(Design design, Person by) {
    long bytes = Estimate.of(design).bytes();
    if (by.role() != Role.OWNER && bytes > MAX_BYTES_PER_OPERATOR_STUDY) {
      throw Refusal.badField(
          "record",
          Text.of(
              "This study would store about {0}, and an operator's may store {1}. Keep only summaries, or use fewer runs.",
              Amounts.size(bytes), Amounts.size(MAX_BYTES_PER_OPERATOR_STUDY)));
    }
    data.requireRoom(DataFolder.BYTES_TO_START + bytes);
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
      opened.keep(study);
      queue.add(RobotStudy.entries(design, study.id()), by);
      return study;
    } catch (Refusal refusal) {
      forget(study.id());
      throw refusal;
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  public Study open(String id) {
    Simulation simulation = simulations.get(id);
    return simulation == null ? opened.open(id) : simulation.study();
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
        opened.runsOf(id).forEach(runStore::delete);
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
    opened.forget(id);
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
