package roverlab.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lesson.AssignmentFolder.Stored;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;

/** An assignment and its entries. Their settings stay on the disk. */
public final class Gradebook {
  public static final int MAX_ENTRIES = 5000;
  public static final int MAX_ENTRIES_OF_A_STUDENT = 100;
  private static final int TRIES_KEPT = 20;
  private static final Logger LOG = LoggerFactory.getLogger(Gradebook.class);

  private final String id;
  private final DataFolder data;
  private final AssignmentFolder folder;
  private final Stored stored;
  private final NavigableMap<Integer, Entry> entries = new TreeMap<>();
  private final List<Text> problems = new ArrayList<>();
  private volatile Assignment assignment;
  private int lastId;
  private boolean deleted;

  Gradebook(String id, DataFolder data, AssignmentFolder folder) throws IOException {
    this.id = id;
    this.data = data;
    this.folder = folder;
    stored = folder.read();
    assignment = Settings.read(Assignment.class, stored.assignment());
    for (int number : folder.entryIds()) {
      lastId = number;
      try {
        entries.put(number, folder.readEntry(number).entry().with(folder.readResult(number)));
      } catch (IOException damaged) {
        problems.add(Text.of("Entry {0} in {1} cannot be read.", number, folder.path()));
      }
    }
  }

  public String id() {
    return id;
  }

  public Assignment assignment() {
    return assignment;
  }

  /** Oldest first. */
  public synchronized List<Entry> entries() {
    return List.copyOf(entries.values());
  }

  /** A student's own entries; for the owner, every student's. */
  public List<Entry> entriesFor(Person reader) {
    return entries().stream()
        .filter(entry -> !entry.isReference() && reader.mayManage(entry.student().id()))
        .toList();
  }

  public List<Text> problems() {
    return List.copyOf(problems);
  }

  public JsonNode choices(Entry entry) {
    try {
      return folder.readEntry(entry.id()).choices();
    } catch (IOException e) {
      throw new Refusal(
          Refusal.Kind.DAMAGED,
          Text.of("Entry {0} in {1} cannot be read.", entry.id(), folder.path()));
    }
  }

  public synchronized void change(Assignment.Change change) {
    Assignment next = assignment.changed(change);
    store(
        () ->
            folder.write(
                new Stored(
                    stored.format(), stored.createdAt(), stored.secret(), Settings.write(next))));
    assignment = next;
  }

  /** A student's latest tries, newest first. */
  public List<Try> tries(Person student) {
    return folder.readTries(student);
  }

  /** In place of what was noted of the same run. */
  public synchronized void note(Person student, Try latest) {
    List<Try> tries = new ArrayList<>(tries(student));
    tries.replaceAll(old -> old.run().equals(latest.run()) ? latest : old);
    if (!tries.contains(latest)) {
      tries.addFirst(latest);
    }
    store(() -> folder.write(student, tries.stream().limit(TRIES_KEPT).toList()));
  }

  /** A run that is handed in twice is one entry; if its marking failed, that is tried again. */
  synchronized Entry add(
      Entry.Kind kind,
      Person by,
      @Nullable String run,
      JsonNode choices,
      Entry.@Nullable Result own) {
    for (Entry earlier : entries.values()) {
      if (run != null && run.equals(earlier.run())) {
        return earlier.result() == null || earlier.mark() != null ? earlier : unmark(earlier);
      }
    }
    requireRoom(by);
    RunSetup.Owner student = new RunSetup.Owner(by.id(), by.name());
    Entry entry = new Entry(++lastId, kind, student, run, RunRecord.timeNow(), own);
    store(
        () -> {
          if (own != null) {
            folder.write(entry.id(), own);
          } else {
            folder.dropResult(entry.id());
          }
          folder.write(new AssignmentFolder.StoredEntry(entry.with(null), choices));
        });
    entries.put(entry.id(), entry);
    return entry;
  }

  MarkingJob jobFor(Entry entry) {
    Rules rules = assignment.rules();
    ObjectNode settings = entry.isReference() ? rules.given() : rules.with(choices(entry));
    if (entry.kind() == Entry.Kind.RANDOM || entry.kind() == Entry.Kind.AUTO) {
      settings.put(OpenSettings.LEARNER, Names.of(entry.kind()));
    }
    return new MarkingJob(
        settings,
        stored.secret(),
        assignment.repeats(),
        assignment.open().contains("task.stepSeconds"));
  }

  /** For a failure that is the lab's and not the entry's: it is marked again after a restart. */
  synchronized void show(Entry entry, Entry.Result result) {
    entries.put(entry.id(), entry.with(result));
  }

  /** A mark that the disk will not take is shown all the same, and made again after a restart. */
  synchronized void record(Entry entry, Entry.Result result) {
    show(entry, result);
    try {
      store(() -> folder.write(entry.id(), result));
    } catch (Refusal refusal) {
      LOG.warn("A mark was not stored: {}", refusal.getMessage());
    }
  }

  synchronized void delete() {
    store(() -> data.discard(folder.path()));
    deleted = true;
  }

  private Entry unmark(Entry failed) {
    store(() -> folder.dropResult(failed.id()));
    entries.put(failed.id(), failed.with(null));
    return failed.with(null);
  }

  private void requireRoom(Person by) {
    long theirs = entries.values().stream().filter(e -> e.account().equals(by.account())).count();
    if (by.role() != Role.OWNER && theirs >= MAX_ENTRIES_OF_A_STUDENT) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("A student may hand in at most {0} runs.", MAX_ENTRIES_OF_A_STUDENT));
    } else if (entries.size() >= MAX_ENTRIES) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("This assignment has {0} entries, which is the limit.", MAX_ENTRIES));
    }
  }

  private interface Writing {
    void run() throws IOException;
  }

  private void store(Writing writing) {
    if (deleted) {
      throw Assignments.missing(id);
    }
    try {
      writing.run();
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }
}
