package roverlab.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import roverlab.settings.Json;

/** Changes to files that a pulled plug leaves either whole or not made at all. */
public final class Durable {
  private Durable() {}

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Callers must not replace one file from two threads or processes at once. */
  public static void replace(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling("." + file.getFileName() + ".new");
    try {
      try (OutputStream out = Files.newOutputStream(draft)) {
        content.writeTo(out);
      }
      sync(draft);
      move(draft, file);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  public static void replaceJson(Path file, Object value) throws IOException {
    replace(file, out -> Json.MAPPER.writeValue(out, value));
  }

  public static void move(Path from, Path to) throws IOException {
    Files.move(from, to, ATOMIC_MOVE);
    sync(parentOf(to));
  }

  public static void createFolders(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Path parent = parentOf(folder);
      createFolders(parent);
      Files.createDirectories(folder);
      sync(parent);
    }
  }

  /** Syncs a file's bytes, or a folder's list of names. */
  public static void sync(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path, READ)) {
      channel.force(true);
    }
  }

  public static void deleteTree(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }

  private static Path parentOf(Path path) {
    return Objects.requireNonNull(path.toAbsolutePath().getParent());
  }
}
