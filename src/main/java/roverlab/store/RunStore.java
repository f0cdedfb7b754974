package roverlab.store;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Policy;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** All the runs in a data folder. Several processes may use one folder at once. */
public final class RunStore {
  private static final int MAX_PROBLEMS_NAMED = 50;

  /**
   * A record holds its whole curve, so a page of long runs ends early rather than fill the heap.
   */
  private static final int MAX_CURVE_POINTS_ON_A_PAGE = 100_000;

  private static final long MAX_BYTES_GATHERED = 400_000;

  private final DataFolder data;
  private final Ids ids;
  private final Recovery recovery = new Recovery();
  private final Map<String, Mirror> mirrors = new ConcurrentHashMap<>();

  /** Ends that a full disk refused. The store answers with these, and tries again to store them. */
  private final Map<String, RunRecord> unstored = new ConcurrentHashMap<>();

  public RunStore(DataFolder data) {
    this.data = data;
    this.ids = new Ids(data.runs());
  }

  public DataFolder data() {
    return data;
  }

  public RunFolder folder(String id) {
    if (!has(id)) {
      throw RunFolder.missing(id);
    }
    return new RunFolder(data.runs().resolve(id), id);
  }

  public boolean has(String id) {
    return Ids.isId(id) && Files.exists(data.runs().resolve(id));
  }

  public RunRecord get(String id) {
    return get(id, true);
  }

  /** Does not wait while a long run that was cut off is summed up: till then it reads running. */
  public RunRecord glance(String id) {
    return get(id, false);
  }

  private RunRecord get(String id, boolean patient) {
    Mirror mirror = mirrors.get(id);
    RunRecord known = mirror == null ? unstored.get(id) : mirror.record();
    return known != null
        ? known
        : read(id, Text.of("The lab was killed or lost power during the run."), patient);
  }

  /** The record on disk; one that says it is running and has no writer is ended for this reason. */
  private RunRecord read(String id, Text interruption, boolean patient) {
    RunFolder folder = folder(id);
    RunRecord run = folder.readRecord();
    try {
      return run.status() == Status.RUNNING ? recovery.settle(folder, interruption, patient) : run;
    } catch (IOException e) {
      throw folder.damaged(Text.of("{0} cannot be read: {1}", folder.path(), e));
    }
  }

  /** Ends a run whose writer is dying, once the kernel has freed its lock. */
  public RunRecord interrupt(String id, Text reason) {
    RunRecord run = read(id, reason, true);
    for (int tries = 0; run.status() == Status.RUNNING && tries < 200; tries++) {
      LockSupport.parkNanos(10_000_000);
      run = read(id, reason, true);
    }
    return run.status().hasEnded()
        ? run
        : run.ended(Status.INTERRUPTED, reason, null, Recovery.summarise(folder(id), run));
  }

  /** Answers for this run from memory until {@link #endMirror}. */
  public Mirror mirror(RunRecord started, Mirror.Describer describer) {
    Mirror mirror = new Mirror(started, describer);
    mirrors.put(started.id(), mirror);
    ids.changed();
    return mirror;
  }

  public void endMirror(RunRecord ended, boolean isUnstored) {
    if (isUnstored) {
      unstored.put(ended.id(), ended);
    }
    Mirror mirror = mirrors.remove(ended.id());
    if (mirror != null) {
      mirror.steps().end();
    }
  }

  /** Tries again to store the ends that a full disk refused. */
  public synchronized void storeOwedEnds() {
    for (RunRecord run : List.copyOf(unstored.values())) {
      try {
        folder(run.id()).write(run);
        unstored.remove(run.id());
      } catch (IOException | Refusal stillRefused) {
        return;
      }
    }
  }

  /** Another process has added a run; a folder's time stamp is too coarse to show that. */
  public void noteAdded() {
    ids.changed();
  }

  /** The latest steps of a run that is mirrored here. */
  public @Nullable LiveSteps liveSteps(String id) {
    Mirror mirror = mirrors.get(id);
    return mirror == null ? null : mirror.steps();
  }

  /** How many steps the run has. Those of a live run with no mirror are counted from its file. */
  public long stepsSoFar(RunRecord run) {
    RunSummary summary = run.summary();
    LiveSteps log = liveSteps(run.id());
    if (summary != null || log != null) {
      return summary != null ? summary.steps() : Objects.requireNonNull(log).steps();
    }
    try (StepCursor cursor = steps(run, 0)) {
      long count = 0;
      while (cursor.nextLine() != null) {
        count++;
      }
      return count;
    }
  }

  /** A cursor just past step {@code after}. */
  public StepCursor steps(RunRecord run, long after) {
    return new StepCursor(folder(run.id()), run, liveSteps(run.id()), after);
  }

  /** A page of runs with large tasks ends early. */
  public RunPage page(Predicate<RunRecord> wanted, @Nullable String after, int limit) {
    List<RunRecord> runs = new ArrayList<>();
    RunPage.Rest rest = scan(wanted, after, limit, MAX_BYTES_GATHERED, runs::add);
    return new RunPage(runs, rest.next(), rest.problems());
  }

  /** Newest first, one at a time, leaving out those that cannot be read. */
  public void forEach(Consumer<RunRecord> action) {
    for (String id : listing().ids()) {
      RunRecord run = getOrName(id, new ArrayList<>());
      if (run != null) {
        action.accept(run);
      }
    }
  }

  /** Writes a {@link RunPage}, holding one run at a time. */
  public void writePage(
      Predicate<RunRecord> wanted, @Nullable String after, int limit, JsonGenerator out)
      throws IOException {
    out.writeStartObject();
    out.writeArrayFieldStart("runs");
    RunPage.Rest rest = scan(wanted, after, limit, Long.MAX_VALUE, out::writeObject);
    out.writeEndArray();
    out.writeStringField("next", rest.next());
    out.writeObjectField("problems", rest.problems());
    out.writeEndObject();
    out.flush();
  }

  private interface Taker<E extends Exception> {
    void take(RunRecord run) throws E;
  }

  private <E extends Exception> RunPage.Rest scan(
      Predicate<RunRecord> wanted,
      @Nullable String after,
      int limit,
      long mostBytes,
      Taker<E> taker)
      throws E {
    Ids.Listing listing = listing();
    List<Text> problems = new ArrayList<>();
    int index = 0;
    if (after == null) {
      Stream.concat(
              data.foreignNames().stream(), listing.foreign().stream().map(name -> "runs/" + name))
          .limit(MAX_PROBLEMS_NAMED)
          .forEach(
              name ->
                  problems.add(
                      Text.of(
                          "{0} in the data folder is not the lab's, and was left as it is.",
                          name)));
    } else {
      int found = Collections.binarySearch(listing.ids(), after, Ids.NEWEST_FIRST);
      index = found < 0 ? -found - 1 : found + 1;
    }
    int taken = 0;
    int points = 0;
    long bytes = 0;
    String last = null;
    for (;
        index < listing.ids().size()
            && taken < limit
            && points < MAX_CURVE_POINTS_ON_A_PAGE
            && bytes < mostBytes;
        index++) {
      RunRecord run = getOrName(listing.ids().get(index), problems);
      if (run != null && wanted.test(run)) {
        taker.take(run);
        taken++;
        last = run.id();
        points += run.summary() == null ? 0 : run.summary().curve().size();
        bytes += data.runs().resolve(last).resolve(RunFolder.RECORD).toFile().length();
      }
    }
    return new RunPage.Rest(index < listing.ids().size() ? last : null, problems);
  }

  private @Nullable RunRecord getOrName(String id, List<Text> problems) {
    try {
      return glance(id);
    } catch (Refusal refusal) {
      if (refusal.kind() != Refusal.Kind.NOT_FOUND && problems.size() < 2 * MAX_PROBLEMS_NAMED) {
        problems.add(refusal.text());
      }
      return null;
    }
  }

  private Ids.Listing listing() {
    try {
      return ids.list();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Stores a new run as queued. Once this returns, the run survives a power cut. */
  public RunRecord reserve(String name, RunSetup setup, @Nullable Policy start) {
    try {
      RunFolder draft = draft(start);
      RunRecord run = RunRecord.queued(draft.id(), name, setup);
      draft.write(run);
      moveIn(draft);
      return run;
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  /** Stores a new run as running, as durably, and hands over the right to write it. */
  public RunWriter create(String name, RunSetup setup, @Nullable Policy start) {
    try {
      RunFolder draft = draft(start);
      return open(draft, () -> RunRecord.queued(draft.id(), name, setup).started(null));
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  private RunFolder draft(@Nullable Policy start) throws IOException {
    data.requireRoom(DataFolder.BYTES_TO_START);

    String id = ids.next();
    RunFolder draft = new RunFolder(Files.createDirectories(data.staging().resolve(id)), id);
    if (start != null) {
      draft.policy().writeStart(start);
    }
    return draft;
  }

  /** Takes in a run folder from elsewhere, already checked and synced, on this folder's disk. */
  public void adopt(RunFolder staged) throws IOException {
    ids.skipPast(staged.id());
    moveIn(staged);
  }

  private void moveIn(RunFolder staged) throws IOException {
    Durable.move(staged.path(), data.runs().resolve(staged.id()));
    ids.changed();
  }

  /** Marks a queued run as running, and hands over the right to write it. */
  public RunWriter begin(String id, @Nullable Double batteryVolts) {
    data.requireRoom(DataFolder.BYTES_TO_START);
    RunFolder folder = folder(id);
    try {
      return open(
          folder,
          () -> {
            RunRecord queued = folder.readRecord();
            if (queued.status() != Status.QUEUED) {
              throw new Refusal(
                  Refusal.Kind.CONFLICT, Text.of("Run {0} is no longer waiting.", id));
            }
            return queued.started(batteryVolts);
          });
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  /**
   * Locks the folder, stores the record as running, and moves the folder into place if it is a
   * draft.
   */
  private RunWriter open(RunFolder folder, Supplier<RunRecord> running) throws IOException {
    String id = folder.id();
    RunFolder placed = new RunFolder(data.runs().resolve(id), id);
    WriterLock lock = lock(folder);
    try {
      RunRecord run = running.get();
      // Made first, so that the sync of the record's folder covers its name too.
      Files.write(folder.path().resolve(RunFolder.STEPS), new byte[0]);
      folder.write(run);
      if (!folder.equals(placed)) {
        moveIn(folder);
      }
      StepLog log = new StepLog(data, placed.path().resolve(RunFolder.STEPS));
      return new RunWriter(placed, lock, log, run);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** Sets the name and note, of a live run too. */
  public RunRecord describe(String id, String name, String note) {
    Mirror mirror = mirrors.get(id);
    if (mirror != null) {
      try {
        return mirror.describe(name, note);
      } catch (Refusal refusal) {
        if (refusal.kind() == Refusal.Kind.STORAGE) {
          throw refusal;
        }
        // It is ending just now, and its record is then ours to change.
        for (int tries = 0; mirrors.containsKey(id) && tries < 200; tries++) {
          LockSupport.parkNanos(10_000_000);
        }
      }
    }
    return change(id, run -> run.described(name, note));
  }

  /** Changes the record of a run that nobody is writing. */
  public RunRecord change(String id, UnaryOperator<RunRecord> change) {
    // Ending a run that was cut off can take long, and so holds up no other change.
    get(id);
    return rewrite(id, change);
  }

  private synchronized RunRecord rewrite(String id, UnaryOperator<RunRecord> change) {
    RunFolder folder = folder(id);
    try (WriterLock _ = lock(folder)) {
      RunRecord owed = unstored.get(id);
      RunRecord changed = change.apply(owed == null ? folder.readRecord() : owed);
      folder.write(changed);
      unstored.remove(id);
      return changed;
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  /** Needs no free space, so that a full disk can be cleared. */
  public synchronized void delete(String id) {
    RunFolder folder = folder(id);
    try {
      if (WriterLock.isHeld(folder.path())) {
        throw inUse(id);
      }
      data.discard(folder.path());
      recovery.forget(id);
      unstored.remove(id);
      ids.changed();
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  private static WriterLock lock(RunFolder folder) throws IOException {
    WriterLock lock = WriterLock.tryAcquire(folder.path());
    if (lock == null) {
      throw inUse(folder.id());
    }
    return lock;
  }

  private static Refusal inUse(String id) {
    return new Refusal(Refusal.Kind.CONFLICT, Text.of("Run {0} is still running.", id));
  }
}
