package roverlab.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** The folder that holds all that a lab stores. */
public record DataFolder(Path root) {
  /** Nothing new starts with less free. */
  public static final long BYTES_TO_START = 16L << 20;

  /** A run ends with less free, while there is still room to record why. */
  static final long BYTES_TO_GO_ON = 4L << 20;

  private static final Pattern OURS =
      Pattern.compile(
          "\\..*|lost\\+found|runs|studies|tasks|assignments|staging|access|robot\\.json.*|motor-pins|roverlab\\.log.*|queue\\.json|audit.*\\.jsonl");

  private static final String DISCARDED = ".deleted-";
  private static final Object DISCARDING = new Object();
  private static final Path INSTALLED = Path.of("/var/lib/roverlab");

  public DataFolder {
    root = root.toAbsolutePath().normalize();
  }

  /** The service's folder for root on an installed robot; otherwise the user's, per XDG. */
  public static DataFolder usual() {
    if ("root".equals(System.getProperty("user.name")) && Files.isDirectory(INSTALLED)) {
      return new DataFolder(INSTALLED);
    }
    String xdg = System.getenv().getOrDefault("XDG_DATA_HOME", "");
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return new DataFolder(
        (xdg.startsWith("/") ? Path.of(xdg) : Path.of(home, ".local", "share"))
            .resolve("roverlab"));
  }

  public Path runs() {
    return root.resolve("runs");
  }

  /** Where a folder is built before it is renamed into place, so that none is seen half made. */
  public Path staging() {
    return root.resolve("staging");
  }

  /**
   * Removes what a kill left half made. A command in a terminal may be at work on anything newer.
   */
  public void clearStaging() {
    long before = System.currentTimeMillis() - Duration.ofHours(1).toMillis();
    for (File left : Objects.requireNonNullElse(staging().toFile().listFiles(), new File[0])) {
      try {
        if (left.lastModified() < before) {
          Durable.deleteTree(left.toPath());
        }
      } catch (IOException e) {
        LoggerFactory.getLogger(DataFolder.class)
            .warn("{} could not be removed: {}", left, e.toString());
      }
    }
  }

  /** The names at the top of the folder that the lab did not put there. */
  List<String> foreignNames() {
    String[] names = root.toFile().list();
    return names == null
        ? List.of()
        : Arrays.stream(names).filter(OURS.asMatchPredicate().negate()).sorted().toList();
  }

  public long freeBytes() throws IOException {
    Durable.createFolders(root);
    return root.toFile().getUsableSpace();
  }

  /** Refuses, with the reason, unless this many bytes can be stored. */
  public void requireRoom(long bytes) {
    try {
      long free = freeBytes();
      if (!Files.isWritable(root)) {
        throw new Refusal(Refusal.Kind.STORAGE, Text.of("The data folder {0} is read-only.", root));
      } else if (free < bytes) {
        throw new Refusal(
            Refusal.Kind.STORAGE,
            Text.of(
                "The disk is full: {0} MB are free and {1} MB are needed. Download and delete some runs.",
                free >> 20, Math.ceilDiv(bytes, 1 << 20)));
      }
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /**
   * Takes a folder out of sight in one step and then removes it, with whatever an earlier deletion
   * left when it was cut short. Needs no free space.
   */
  public void discard(Path folder) throws IOException {
    synchronized (DISCARDING) {
      Files.move(folder, root.resolve(DISCARDED + folder.getFileName()));
      try (DirectoryStream<Path> doomed = Files.newDirectoryStream(root, DISCARDED + "*")) {
        for (Path each : doomed) {
          Durable.deleteTree(each);
        }
      }
    }
  }

  public Refusal unwritable(IOException cause) {
    return new Refusal(
        Refusal.Kind.STORAGE, Text.of("The data folder {0} cannot be written: {1}", root, cause));
  }
}
