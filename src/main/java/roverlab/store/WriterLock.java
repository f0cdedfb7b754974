package roverlab.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Marks a folder as being written. The kernel frees it when the writer dies, however it dies. */
public final class WriterLock implements Closeable {
  public static final String FILE = "lock";

  /** Closing any descriptor of a file drops this process's lock on it, so ours are never probed. */
  private static final Set<Object> HELD_HERE = new HashSet<>();

  private final FileChannel channel;
  private final Object key;

  private WriterLock(FileChannel channel, Object key) {
    this.channel = channel;
    this.key = key;
  }

  /** Null if a writer holds it. The lock follows the folder if that is renamed. */
  public static @Nullable WriterLock tryAcquire(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    synchronized (HELD_HERE) {
      if (Files.exists(file) && HELD_HERE.contains(keyOf(file))) {
        return null;
      }
      FileChannel channel = FileChannel.open(file, CREATE, WRITE);
      if (channel.tryLock() == null) {
        channel.close();
        return null;
      }
      Object key = keyOf(file);
      HELD_HERE.add(key);
      return new WriterLock(channel, key);
    }
  }

  /** Works on a read-only disk too. */
  public static boolean isHeld(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    synchronized (HELD_HERE) {
      try {
        if (HELD_HERE.contains(keyOf(file))) {
          return true;
        }
        try (FileChannel channel = FileChannel.open(file, READ)) {
          return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        }
      } catch (NoSuchFileException e) {
        return false;
      }
    }
  }

  private static Object keyOf(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  @Override
  public void close() throws IOException {
    synchronized (HELD_HERE) {
      if (channel.isOpen()) {
        HELD_HERE.remove(key);
        channel.close();
      }
    }
  }
}
