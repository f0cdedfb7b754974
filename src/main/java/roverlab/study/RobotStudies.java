package roverlab.study;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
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

  private final Map<String, Followed> followed = new ConcurrentHashMap<>();

  /** How many new studies are being stored, and so may be read before they are followed. */
  private final AtomicInteger beingStored = new AtomicInteger();

  /** One study. Each has a lock of its own, so that nobody waits for another's. */
  private static final class Followed {
    /** Held from asking the queue to storing its answer, so that no stale answer lands last. */
    final ReentrantLock lock = new ReentrantLock();

    /** The runs that have ended and have no row yet. */
    final Queue<String> ended = new ConcurrentLinkedQueue<>();

    /** While it is being queued or deleted, which for hundreds of runs takes a while. */
    final AtomicBoolean changing = new AtomicBoolean();

    volatile boolean cancelled;

    /** What was last stored; null if runs may have ended unheard since, as after a restart. */
    RobotStudy.@Nullable InQueue stored;
  }

  RobotStudies(StudyStore store, Workers workers, Runs runs, RobotQueue queue) {
    this.store = store;
    this.workers = workers;
    this.runs = runs;
    this.queue = queue;
    runs.onEnded(this::runEnded);
  }

  /** Queues a new study; a refusal leaves nothing stored. */
  String start(JsonNode plan, Person by) {
    String id;
    beingStored.incrementAndGet();
    try {
      id = workers.run(by, new StudyJobs.Start(plan)).id();
      of(id).changing.set(true);
      of(id).stored = ABSENT;
    } finally {
      beingStored.decrementAndGet();
    }
    try {
      finishChange(id, () -> enqueue(id, by));
    } catch (Refusal refusal) {
      store.delete(id);
      followed.remove(id);
      throw refusal;
    }
    return id;
  }

  String resume(String id, @Nullable Integer repeats, Person by) {
    beginChange(id);
    of(id).cancelled = false;
    finishChange(
        id,
        () -> {
          checkedDesign(id);
          workers.run(by, new StudyJobs.Resume(id, repeats));
          of(id).stored = null;
          try {
            enqueue(id, by);
          } finally {
            update(id, true);
          }
        });
    return id;
  }

  /** Runs the deletion, unless the study is being queued or has runs in the queue. */
  void delete(String id, Runnable deletion) {
    beginChange(id);
    finishChange(
        id,
        () -> {
          queue.awaitWithdrawals();
          deletion.run();
        });
    followed.remove(id);
  }

  private void enqueue(String id, Person by) {
    Set<Integer> missing = Set.copyOf(workers.run(by, new StudyJobs.FindMissing(id)).numbers());
    if (!missing.isEmpty()) {
      queue.add(RobotStudy.entries(checkedDesign(id), id, missing), by, () -> of(id).cancelled);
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

  private Followed of(String id) {
    return followed.computeIfAbsent(id, _ -> new Followed());
  }

  private void beginChange(String id) {
    AtomicBoolean changing = of(id).changing;
    if (changing.getAndSet(true)) {
      throw StudyWriter.underWay(id);
    } else if (queue.waiting(id) > 0) {
      changing.set(false);
      throw StudyWriter.underWay(id);
    }
  }

  private void finishChange(String id, Runnable action) {
    Followed study = of(id);
    study.lock.lock();
    try {
      action.run();
    } finally {
      study.changing.set(false);
      study.lock.unlock();
    }
  }

  /**
   * Nobody is told when a run begins, is withdrawn or retried, or is ended by a power cut, so
   * readers call this.
   */
  void catchUp(String id) {
    boolean mayBeNew = beingStored.get() > 0 && !followed.containsKey(id);
    // Nobody's page should wait for a change.
    if (!mayBeNew && !of(id).changing.get()) {
      follow(id);
    }
  }

  void cancel(String id) {
    of(id).cancelled = true;
    queue.cancel(id);
    follow(id);
  }

  private void follow(String id) {
    Followed study = of(id);
    study.lock.lock();
    try {
      update(id, false);
    } finally {
      study.lock.unlock();
    }
  }

  private void update(String id, boolean anyway) {
    Followed study = of(id);
    Turn current = queue.current();
    RobotStudy.InQueue now =
        new RobotStudy.InQueue(queue.waiting(id), current != null && id.equals(current.study()));
    // In this order, since a run leaves the queue before its end is heard of here.
    Set<String> look = new LinkedHashSet<>(goingRuns(id));
    boolean news = false;
    for (String run = study.ended.poll(); run != null; run = study.ended.poll()) {
      look.add(run);
      news = true;
    }

    RobotStudy.InQueue before = study.stored;
    boolean changed =
        now.equals(ABSENT)
            ? !store.folder(id).readRecord().status().hasEnded()
            : !now.equals(before);
    study.stored = null;
    if (anyway || changed || news) {
      // A search of all the runs finds why a study ended, but is too slow for whoever cancels it.
      boolean search = before == null || (now.equals(ABSENT) && !study.cancelled);
      workers.run(Person.OWNER, new StudyJobs.Follow(id, search ? null : List.copyOf(look), now));
    }
    study.stored = now;
  }

  private List<String> goingRuns(String id) {
    return runs.running().stream()
        .filter(run -> id.equals(studyOf(run)))
        .map(RunRecord::id)
        .toList();
  }

  private static @Nullable String studyOf(RunRecord run) {
    RunSetup.Membership place = run.setup().study();
    return place == null || run.setup().on() != Place.ROBOT ? null : place.id();
  }

  private void runEnded(RunRecord run) {
    String id = studyOf(run);
    // One that never started has no row, and a cancelled study withdraws hundreds.
    if (id == null || run.startedAt() == null || !store.has(id)) {
      return;
    }

    of(id).ended.add(run.id());
    Thread.ofVirtual().name("follow-study").start(() -> followAside(id));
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
    followed.forEach(
        (id, study) -> {
          if (!study.ended.isEmpty() || study.lock.isLocked()) {
            followAside(id);
          }
        });
  }
}
