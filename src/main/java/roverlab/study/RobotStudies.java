package roverlab.study;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.people.Person;
import roverlab.queue.RobotQueue;
import roverlab.queue.Turn;
import roverlab.run.Runs;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.study.archive.StudyStore;
import roverlab.study.archive.StudyWriter;
import roverlab.study.conduct.RobotStudy;
import roverlab.study.plan.Design;
import roverlab.worker.Workers;

/** Queues studies for the robot, and keeps each in step with the queue. */
final class RobotStudies {
  private static final Logger LOG = LoggerFactory.getLogger(RobotStudies.class);
  private static final RobotStudy.InQueue ABSENT = new RobotStudy.InQueue(0, false);

  private final StudyStore store;
  private final Workers workers;
  private final Runs runs;
  private final RobotQueue queue;

  /** Held from asking the queue to storing its answer, so that no stale answer lands last. */
  private final ReentrantLock following = new ReentrantLock();

  /** What was last stored of each study that has runs in the queue. */
  private final Map<String, RobotStudy.InQueue> stored = new HashMap<>();

  /** By study, the runs that have ended and have no row yet. */
  private final Map<String, List<String>> ended = new ConcurrentHashMap<>();

  private volatile boolean queueing;

  RobotStudies(StudyStore store, Workers workers, Runs runs, RobotQueue queue) {
    this.store = store;
    this.workers = workers;
    this.runs = runs;
    this.queue = queue;
    runs.onEnded(this::runEnded);
  }

  /** Queues a new study; a refusal leaves nothing stored. */
  String start(JsonNode plan, Person by) {
    return whileQueueing(
        () -> {
          String id = workers.run(by, new StudyJobs.Start(plan)).id();
          try {
            enqueue(id, by);
          } catch (Refusal refusal) {
            store.delete(id);
            throw refusal;
          }
          return id;
        });
  }

  String resume(String id, @Nullable Integer repeats, Person by) {
    return whileQueueing(
        () -> {
          if (queue.waiting(id) > 0) {
            throw StudyWriter.underWay(id);
          }
          checkedDesign(id);
          workers.run(by, new StudyJobs.Resume(id, repeats));
          try {
            enqueue(id, by);
          } finally {
            update(id, true);
          }
          return id;
        });
  }

  private void enqueue(String id, Person by) {
    Set<Integer> missing = Set.copyOf(workers.run(by, new StudyJobs.FindMissing(id)).numbers());
    if (!missing.isEmpty()) {
      queue.add(RobotStudy.entries(checkedDesign(id), id, missing), by);
    }
  }

  /**
   * It is small: no study is stored for the robot that has more arms than its starter may queue.
   */
  private Design checkedDesign(String id) {
    Design design = store.folder(id).readDesign();
    design.arms().forEach(arm -> runs.robot().check(arm.task()));
    return design;
  }

  private String whileQueueing(Supplier<String> action) {
    following.lock();
    queueing = true;
    try {
      return action.get();
    } finally {
      queueing = false;
      following.unlock();
    }
  }

  /**
   * Nobody is told when a run begins, is withdrawn or retried, or is ended by a power cut, so
   * readers call this.
   */
  void catchUp(String id) {
    // Queueing hundreds of runs takes a while, and nobody's page should wait for that.
    if (!queueing) {
      follow(id);
    }
  }

  void follow(String id) {
    following.lock();
    try {
      update(id, false);
    } finally {
      following.unlock();
    }
  }

  private void update(String id, boolean anyway) {
    Turn current = queue.current();
    RobotStudy.InQueue now =
        new RobotStudy.InQueue(queue.waiting(id), current != null && id.equals(current.study()));
    List<String> runIds = ended.remove(id);
    RobotStudy.InQueue before = stored.remove(id);
    boolean changed =
        before == null
            ? !now.equals(ABSENT) || !store.folder(id).readRecord().status().hasEnded()
            : !now.equals(before);
    if (anyway || changed || runIds != null) {
      // Only a search of all the runs is sure to miss none, as after a restart or at the end.
      boolean search = before == null || now.equals(ABSENT);
      workers.run(
          Person.OWNER,
          new StudyJobs.Follow(
              id, search ? null : Objects.requireNonNullElse(runIds, List.of()), now));
    }
    if (!now.equals(ABSENT)) {
      stored.put(id, now);
    }
  }

  private void runEnded(RunRecord run) {
    RunSetup.Membership place = run.setup().study();
    if (place == null || run.setup().on() != Place.ROBOT || !store.has(place.id())) {
      return;
    }
    if (run.startedAt() == null) {
      // It has no row, and a cancelled study withdraws hundreds.
      return;
    }
    List<String> waiting =
        ended.merge(
            place.id(),
            List.of(run.id()),
            (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
    if (waiting.size() == 1) {
      Thread.ofVirtual().name("follow-study").start(() -> followAside(place.id()));
    }
  }

  private void followAside(String id) {
    try {
      follow(id);
    } catch (RuntimeException e) {
      LOG.warn("Study {} will be brought up to date when it is next read: {}", id, e.toString());
    }
  }

  /** Waits for the rows of the runs that have ended. */
  void close() {
    following.lock();
    try {
      List.copyOf(ended.keySet()).forEach(this::followAside);
    } finally {
      following.unlock();
    }
  }
}
