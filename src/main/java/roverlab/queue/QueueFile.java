package roverlab.queue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Completeness;
import roverlab.store.DataFolder;
import roverlab.store.Durable;

/**
 * What {@code queue.json} holds: enough to come back after a restart.
 *
 * @param served the accounts that have had the robot, the latest last
 * @param complete true unless there may be queued runs that it does not name
 */
public record QueueFile(
    int format,
    QueueRules rules,
    double motorSeconds,
    @Nullable Turn current,
    List<Turn> waiting,
    List<Turn> unfinished,
    @Nullable List<String> served,
    @Nullable Boolean complete) {
  public static final String NAME = "queue.json";
  static final int FORMAT = 1;

  static QueueFile empty(boolean complete) {
    return new QueueFile(
        FORMAT,
        Settings.defaults(QueueRules.class),
        0,
        null,
        List.of(),
        List.of(),
        List.of(),
        complete);
  }

  /** Null if there is a file that this release cannot read. */
  static @Nullable QueueFile read(DataFolder data) {
    Path file = data.root().resolve(NAME);
    try {
      QueueFile stored =
          Files.exists(file) ? Json.MAPPER.readValue(file.toFile(), QueueFile.class) : empty(true);
      return Completeness.isComplete(stored) && stored.format == FORMAT ? stored : null;
    } catch (IOException e) {
      return null;
    }
  }

  /** Keeps an unreadable file under another name, before a new one takes its place. */
  static void setAside(DataFolder data) throws IOException {
    Path aside = Files.createTempFile(data.root(), "queue-unreadable-", ".json");
    Durable.move(data.root().resolve(NAME), aside);
  }

  void write(DataFolder data) throws IOException {
    Durable.createFolders(data.root());
    Durable.replaceJson(data.root().resolve(NAME), this);
  }
}
