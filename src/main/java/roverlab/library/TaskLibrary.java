package roverlab.library;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.Durable;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.task.CustomTask;
import roverlab.task.TaskSettings;

/** Tasks saved under a name, one file each in the data folder. Runs and studies keep copies. */
public final class TaskLibrary {
  public static final int MAX_TASKS = 500;
  public static final int MAX_TASKS_PER_OPERATOR = 10;

  private static final int FORMAT = 1;
  private static final String SUFFIX = ".json";

  /**
   * The saved tasks by name.
   *
   * @param problems the files that could not be read
   */
  public record Listing(List<SavedTask> tasks, List<Text> problems) {}

  private record Stored(int format, RunSetup.Owner owner, String savedAt, ObjectNode task) {}

  private final DataFolder data;
  private final Path folder;
  private @Nullable Listing listing;
  private @Nullable FileTime listedAt;

  public TaskLibrary(DataFolder data) {
    this.data = data;
    folder = data.root().resolve("tasks");
  }

  /** The files are read again only once the folder has changed. */
  public synchronized Listing list() {
    if (!Files.isDirectory(folder)) {
      return new Listing(List.of(), List.of());
    }
    try {
      FileTime changedAt = Files.getLastModifiedTime(folder);
      if (listing == null || !changedAt.equals(listedAt)) {
        listing = readAll();
        listedAt = changedAt;
      }
      return listing;
    } catch (IOException e) {
      throw damaged(folder, e);
    }
  }

  /** By its name, spelled as loosely as any other name, or by its id. */
  public Optional<SavedTask> find(String name) {
    List<SavedTask> tasks = list().tasks();
    String meant = Names.match(name, tasks.stream().map(SavedTask::name).toList()).orElse("");
    return tasks.stream()
        .filter(task -> task.name().equals(meant))
        .findFirst()
        .or(() -> tasks.stream().filter(task -> task.id().equals(name)).findFirst());
  }

  /** The whole of the preset or saved task of this name. */
  public Optional<ObjectNode> read(String name) {
    return Names.match(name, Settings.presetNames(CustomTask.class))
        .map(preset -> Settings.preset(CustomTask.class, preset))
        .or(() -> find(name).map(this::read));
  }

  public ObjectNode read(SavedTask task) {
    return stored(fileOf(task.id())).task();
  }

  /** Stores it under its own name. Only whoever may manage a task of that name can replace it. */
  public synchronized SavedTask save(CustomTask task, boolean replacing, Person by) {
    String name = task.name() == null ? "" : task.name().strip().replaceAll("\\s+", " ");
    if (name.isEmpty()) {
      throw Refusal.badField("name", Text.of("is required"));
    } else if (isBuiltIn(name)) {
      throw Refusal.badField(
          "name", Text.of("“{0}” comes with the lab, so choose another name", name));
    }
    SavedTask old = find(name).orElse(null);
    if (old == null) {
      requireRoom(by);
    } else if (!replacing) {
      throw new Refusal(
              Refusal.Kind.CONFLICT,
              Text.of(
                  "{0} has already saved “{1}”, so choose another name",
                  Person.label(old.owner()), old.name()))
          .within("name");
    } else {
      requireManager(old, by);
    }
    String id =
        old == null ? HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()) : old.id();
    Stored stored =
        new Stored(
            FORMAT,
            old == null ? new RunSetup.Owner(by.id(), by.name()) : old.owner(),
            RunRecord.timeNow(),
            Settings.write(task).put("name", name));
    data.requireRoom(DataFolder.BYTES_TO_START);
    try {
      listing = null;
      Durable.createFolders(folder);
      Durable.replaceJson(fileOf(id), stored);
    } catch (IOException e) {
      throw data.unwritable(e);
    }
    return entry(id, stored);
  }

  public synchronized void delete(String name, Person by) {
    SavedTask task = find(name).orElseThrow(() -> missing(name));
    requireManager(task, by);
    try {
      listing = null;
      Files.delete(fileOf(task.id()));
      Durable.sync(folder);
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  public static Refusal missing(String name) {
    return new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is no saved task “{0}”.", name));
  }

  /** Whether it is the type of a task, or a preset. */
  static boolean isBuiltIn(String name) {
    return Settings.members(TaskSettings.class).stream()
        .flatMap(
            kind ->
                Stream.concat(
                    Stream.of(Settings.typeOf(kind)), Settings.presetNames(kind).stream()))
        .anyMatch(known -> Names.match(name, List.of(known)).isPresent());
  }

  private void requireRoom(Person by) {
    List<SavedTask> tasks = list().tasks();
    long own =
        tasks.stream()
            .filter(task -> Person.accountOf(task.owner().id()).equals(by.account()))
            .count();
    // The last places are kept for the owner.
    int most = by.role() == Role.OWNER ? MAX_TASKS : MAX_TASKS - 100;
    if (tasks.size() >= most) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("The lab keeps at most {0} saved tasks. Delete one first.", most));
    } else if (by.role() != Role.OWNER && own >= MAX_TASKS_PER_OPERATOR) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of(
              "You may keep {0} saved tasks. Delete one first, or download this one.",
              MAX_TASKS_PER_OPERATOR));
    }
  }

  private static void requireManager(SavedTask task, Person by) {
    if (!by.mayManage(task.owner().id())) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of(
              "Only {0} or the lab's owner may change “{1}”. Save a copy under another name.",
              Person.label(task.owner()), task.name()));
    }
  }

  private Listing readAll() throws IOException {
    List<SavedTask> tasks = new ArrayList<>();
    List<Text> problems = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*" + SUFFIX)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        try {
          tasks.add(entry(name.substring(0, name.length() - SUFFIX.length()), stored(file)));
        } catch (Refusal unreadable) {
          problems.add(unreadable.text());
        }
      }
    }
    tasks.sort(Comparator.comparing(SavedTask::name, String.CASE_INSENSITIVE_ORDER));
    return new Listing(List.copyOf(tasks), List.copyOf(problems));
  }

  private static Stored stored(Path file) {
    try {
      JsonNode json = Json.parse(file);
      if (json.path("format").asInt() != FORMAT
          || !json.at("/task/name").isTextual()
          || !json.at("/owner/id").isTextual()) {
        throw Refusal.badInput(
            Text.of("It is not a saved task. Open it on the Tasks page instead."));
      }
      return Json.MAPPER.treeToValue(json, Stored.class);
    } catch (JacksonException e) {
      throw damaged(file, e.getOriginalMessage());
    } catch (Refusal refusal) {
      throw damaged(file, refusal.text());
    }
  }

  private static Refusal damaged(Path path, Object cause) {
    return new Refusal(Refusal.Kind.DAMAGED, Text.of("{0} cannot be read: {1}", path, cause));
  }

  private static SavedTask entry(String id, Stored stored) {
    JsonNode task = stored.task();
    return new SavedTask(
        id,
        task.path("name").asText(),
        task.path("about").textValue(),
        stored.owner(),
        stored.savedAt());
  }

  private Path fileOf(String id) {
    return folder.resolve(id + SUFFIX);
  }
}
