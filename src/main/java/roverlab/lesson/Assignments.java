package roverlab.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.learn.LearnerSettings;
import roverlab.lesson.AssignmentFolder.Stored;
import roverlab.people.Person;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.Ids;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.worker.Workers;

/** A lab's assignments: setting them, and taking in and marking students' runs. */
public final class Assignments implements AutoCloseable {
  public static final int MAX_ASSIGNMENTS = 200;
  private static final String OUTSIDE = "outside";

  private final DataFolder data;
  private final RunStore runs;
  private final Path root;
  private final Ids ids;
  private final Marker marker;

  /** Softly, so that those nobody is using cost nothing when memory is short. */
  private final Map<String, SoftReference<Gradebook>> opened = new HashMap<>();

  /** A row of the list. */
  public record Listed(String id, String name, boolean closed) {}

  /** Newest first; {@code problems} names those that cannot be read. */
  public record Listing(List<Listed> assignments, List<Text> problems) {}

  public Assignments(DataFolder data, RunStore runs, Workers workers) {
    this.data = data;
    this.runs = runs;
    root = data.root().resolve("assignments");
    ids = new Ids(root);
    marker = new Marker(workers);
  }

  /** Goes on with the marking that the last server left undone. */
  public void resumeMarking() {
    for (String id : allIds()) {
      try {
        if (folder(id).hasUnmarked()) {
          open(id);
        }
      } catch (Refusal damaged) {
        LoggerFactory.getLogger(Assignments.class).warn(damaged.getMessage());
      }
    }
  }

  public synchronized Gradebook create(Assignment assignment) {
    if (allIds().size() >= MAX_ASSIGNMENTS) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of("There are {0} assignments already. Delete one first.", MAX_ASSIGNMENTS));
    }
    data.requireRoom(DataFolder.BYTES_TO_START);
    try {
      String id = ids.next();
      long secret = new SecureRandom().nextLong();
      folder(id)
          .write(
              new Stored(
                  RunRecord.FORMAT, RunRecord.timeNow(), secret, Settings.write(assignment)));
      ids.changed();
      return open(id);
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  public Listing list() {
    List<Listed> rows = new ArrayList<>();
    List<Text> problems = new ArrayList<>();
    for (String id : allIds()) {
      try {
        JsonNode json = folder(id).read().assignment();
        rows.add(new Listed(id, json.path("name").asText(), json.path("closed").asBoolean()));
      } catch (IOException | Refusal e) {
        problems.add(damaged(id, e).text());
      }
    }
    return new Listing(rows, problems);
  }

  public synchronized Gradebook open(String id) {
    SoftReference<Gradebook> known = opened.get(id);
    Gradebook book = known == null ? null : known.get();
    if (book != null) {
      return book;
    } else if (!Ids.isId(id) || !folder(id).exists()) {
      throw missing(id);
    }
    try {
      book = new Gradebook(id, data, folder(id));
    } catch (IOException | Refusal e) {
      throw damaged(id, e);
    }
    opened.put(id, new SoftReference<>(book));
    addReferences(book);
    for (Entry entry : book.entries()) {
      if (entry.result() == null) {
        marker.mark(book, entry);
      }
    }
    return book;
  }

  /** Its students' runs stay. */
  public synchronized void delete(String id) {
    Gradebook book = open(id);
    book.delete();
    marker.drop(book::equals);
    opened.remove(id);
    ids.changed();
  }

  public Entry handIn(Gradebook book, String runId, Person by) {
    if (book.assignment().closed()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("This assignment is closed: it takes no more entries."));
    }
    RunRecord run = ownRun(runs, runId, by);
    boolean outside = run.setup().learnerType().equals(OUTSIDE);
    JsonNode choices = book.assignment().rules().choicesOf(run.setup(), outside);
    if (outside) {
      return book.add(Entry.Kind.OUTSIDE, by, run.id(), choices, ownScore(run));
    }
    Entry entry = book.add(Entry.Kind.MARKED, by, run.id(), choices, null);
    if (entry.result() == null) {
      marker.mark(book, entry);
    }
    return entry;
  }

  @Override
  public void close() {
    marker.close();
  }

  static Refusal missing(String id) {
    return new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is no assignment {0}.", id));
  }

  static RunRecord ownRun(RunStore runs, String id, Person by) {
    RunRecord run = runs.get(id.strip());
    if (!run.setup().owner().id().equals(by.id())) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN, Text.of("Run {0} is not yours. Choose one of your own.", id));
    }
    return run;
  }

  /** A run that was cut short has had less time to lose score in. */
  private static Entry.Result ownScore(RunRecord run) {
    RunSummary summary = run.summary();
    if (run.status() != Status.FINISHED || summary == null) {
      throw Refusal.badField(
          "run", Text.of("must have run to its end, since its own score counts"));
    }
    return new Entry.Result(summary.total(), null, null, null);
  }

  /** The quick ones come first, since the owner's entries are marked in turn too. */
  private static void addReferences(Gradebook book) {
    Assignment assignment = book.assignment();
    for (Entry.Kind kind : List.of(Entry.Kind.RANDOM, Entry.Kind.GIVEN, Entry.Kind.AUTO)) {
      boolean possible =
          kind == Entry.Kind.GIVEN
              ? !Settings.typeOf(assignment.learner().getClass()).equals(OUTSIDE)
              : Settings.read(LearnerSettings.class, TextNode.valueOf(Names.of(kind)))
                  .suits(assignment.task().shape());
      if (possible && book.entries().stream().noneMatch(entry -> entry.kind() == kind)) {
        book.add(kind, Person.OWNER, null, Json.MAPPER.createObjectNode(), null);
      }
    }
  }

  private Refusal damaged(String id, Exception cause) {
    Object why = cause instanceof Refusal refusal ? refusal.text() : cause;
    return new Refusal(
        Refusal.Kind.DAMAGED, Text.of("{0} cannot be read: {1}", folder(id).path(), why));
  }

  private List<String> allIds() {
    try {
      return ids.list().ids().stream().filter(id -> folder(id).exists()).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private AssignmentFolder folder(String id) {
    return new AssignmentFolder(root.resolve(id));
  }
}
