package roverlab.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.store.Durable;
import roverlab.store.StoredJson;

/**
 * One assignment's files. An entry and its mark are each written once, so that a crash leaves an
 * entry either marked or still to be marked.
 */
record AssignmentFolder(Path path) {
  private static final long LARGEST_FILE = 4L << 20;
  private static final String RECORD = "assignment.json";

  /**
   * What {@code assignment.json} holds.
   *
   * @param secret what the marking seeds are drawn from; no reply or export holds it
   */
  public record Stored(int format, String createdAt, long secret, JsonNode assignment) {}

  public record StoredEntry(Entry entry, JsonNode choices) {}

  public record StoredTries(List<Try> tries) {}

  Stored read() throws IOException {
    return StoredJson.readRecord(
        path.resolve(RECORD),
        LARGEST_FILE,
        Stored.class,
        format -> Text.of("{0} is from a newer roverlab (format {1}).", path, format));
  }

  void write(Stored stored) throws IOException {
    write(path.resolve(RECORD), stored);
  }

  boolean exists() {
    return Files.exists(path.resolve(RECORD));
  }

  List<Integer> entryIds() {
    return numbersIn("entries");
  }

  boolean hasUnmarked() {
    return !Set.copyOf(numbersIn("marks")).containsAll(entryIds());
  }

  StoredEntry readEntry(int id) throws IOException {
    return StoredJson.read(file("entries", id), LARGEST_FILE, StoredEntry.class);
  }

  void write(StoredEntry stored) throws IOException {
    write(file("entries", stored.entry().id()), stored);
  }

  /** Null if there is none that can be read: marking it again gives the same. */
  Entry.@Nullable Result readResult(int id) {
    try {
      return StoredJson.read(file("marks", id), LARGEST_FILE, Entry.Result.class);
    } catch (IOException none) {
      return null;
    }
  }

  void write(int id, Entry.Result result) throws IOException {
    write(file("marks", id), result);
  }

  void dropResult(int id) throws IOException {
    Files.deleteIfExists(file("marks", id));
  }

  /** They only list runs, which the history has too, so a damaged list starts again. */
  List<Try> readTries(Person student) {
    try {
      return StoredJson.read(file("tries", student.id()), LARGEST_FILE, StoredTries.class).tries();
    } catch (IOException none) {
      return List.of();
    }
  }

  void write(Person student, List<Try> tries) throws IOException {
    write(file("tries", student.id()), new StoredTries(tries));
  }

  private List<Integer> numbersIn(String folder) {
    return Stream.ofNullable(path.resolve(folder).toFile().list())
        .flatMap(Arrays::stream)
        .filter(name -> name.matches("\\d{1,9}\\.json"))
        .map(name -> Integer.valueOf(name.substring(0, name.indexOf('.'))))
        .sorted()
        .toList();
  }

  private Path file(String folder, Object name) {
    return path.resolve(folder).resolve(name + ".json");
  }

  private static void write(Path file, Object value) throws IOException {
    Durable.createFolders(Objects.requireNonNull(file.getParent()));
    Durable.replaceJson(file, value);
  }
}
