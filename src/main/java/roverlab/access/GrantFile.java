package roverlab.access;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.store.Durable;

/** Keeps the grants in step with their file, which {@code roverlab link} changes from outside. */
final class GrantFile {
  private static final String NAME = "grants.json";
  private static final String RESERVE = "reserve";
  private static final int RESERVE_STEP_BYTES = 64 << 10;

  /** A file lock belongs to a whole process, so its threads must take turns by themselves. */
  private static final ReentrantLock TURN = new ReentrantLock();

  private final AccessFolder folder;
  private final Path file;

  /**
   * Changes that a full or read-only disk has not taken yet. They hold while this process lives.
   */
  private final List<UnaryOperator<Grants>> unsaved = new ArrayList<>();

  private volatile Known known = new Known("", Grants.NONE, null);

  private record Known(String stamp, Grants grants, @Nullable Text damage) {}

  GrantFile(AccessFolder folder) {
    this.folder = folder;
    file = folder.file(NAME);
  }

  /** As last read: this touches neither the disk nor a lock. */
  Grants remembered() {
    return known.grants();
  }

  Grants current() {
    if (!stamp().equals(known.stamp())) {
      TURN.lock();
      try {
        reload();
      } finally {
        TURN.unlock();
      }
    }
    return known.grants();
  }

  /** Why the file lets nobody in, if it cannot be read. */
  @Nullable Text damage() {
    current();
    return known.damage();
  }

  /** Takes effect at once, even if it cannot be stored; then the answer is false. */
  boolean change(UnaryOperator<Grants> change) {
    TURN.lock();
    try {
      unsaved.add(change);
      return save(false) == null;
    } finally {
      TURN.unlock();
    }
  }

  /** For a process about to exit, whose changes count only if they are stored. */
  void requireSaved(boolean overDamage) {
    TURN.lock();
    try {
      Refusal failure = unsaved.isEmpty() ? null : save(overDamage);
      if (failure != null) {
        throw failure;
      }
    } finally {
      TURN.unlock();
    }
  }

  private @Nullable Refusal save(boolean overDamage) {
    try {
      folder.create();
      try (FileChannel guard = FileChannel.open(folder.file("grants.lock"), CREATE, WRITE);
          FileLock _ = guard.lock()) {
        reload();
        Text damage = known.damage();
        if (damage != null && !overDamage) {
          return new Refusal(Refusal.Kind.DAMAGED, damage);
        }
        write(Json.write(known.grants()));
        unsaved.clear();
        known = new Known(stamp(), known.grants(), null);
        return null;
      }
    } catch (IOException e) {
      reload();
      return folder.data().root().toFile().getUsableSpace() < RESERVE_STEP_BYTES
              && Files.isWritable(folder.data().root())
          ? new Refusal(
              Refusal.Kind.STORAGE,
              Text.of(
                  "The disk is full, so a new link cannot be stored. Delete a file from that disk, such as an old run's folder in {0}, and try again.",
                  folder.data().runs()))
          : folder.data().unwritable(e);
    }
  }

  /** Keeps a file of filler with room for the next version of this one. */
  void reserveRoom() {
    Path reserve = folder.file(RESERVE);
    long wanted = (file.toFile().length() / RESERVE_STEP_BYTES + 2) * RESERVE_STEP_BYTES;
    try {
      if (reserve.toFile().length() < wanted) {
        Files.write(reserve, new byte[(int) wanted]);
      }
    } catch (IOException full) {
      LoggerFactory.getLogger(GrantFile.class).debug("The reserve takes what room there is", full);
    }
  }

  private void write(String content) throws IOException {
    try {
      folder.replace(NAME, content);
    } catch (IOException perhapsFull) {
      if (!Files.deleteIfExists(folder.file(RESERVE))) {
        throw perhapsFull;
      }
      // A journalling file system hands out freed blocks only once their release is on the disk.
      Durable.sync(folder.path());
      folder.replace(NAME, content);
    } finally {
      reserveRoom();
    }
  }

  private void reload() {
    String stamp = stamp();
    Grants grants = Grants.NONE;
    Text damage = null;
    try {
      grants = stamp.isEmpty() ? grants : read();
    } catch (IOException e) {
      damage =
          Text.of(
              "{0} is damaged, or from a newer roverlab. To start afresh with a new link, run: roverlab link --revoke-all",
              file);
    }
    for (UnaryOperator<Grants> change : unsaved) {
      grants = change.apply(grants);
    }
    known = new Known(stamp, grants, damage);
  }

  private Grants read() throws IOException {
    JsonNode json = Json.MAPPER.readTree(file.toFile());
    if (json.path("format").asInt() != Grants.FORMAT) {
      throw new IOException("Another format");
    }
    return Json.MAPPER.treeToValue(json, Grants.class);
  }

  /** Each replacement is a new file, so this changes even when the clock stands still. */
  private String stamp() {
    try {
      BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
      return about.fileKey() + " " + about.lastModifiedTime().toMillis() + " " + about.size();
    } catch (IOException e) {
      return "";
    }
  }
}
