package roverlab.worker;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.store.DataFolder;
import roverlab.store.RunFolder;
import roverlab.store.WriterLock;

/**
 * Counts the real bytes that each person's runs and studies take, and holds operators to a quota.
 */
public final class DiskUse {
  public static final long QUOTA_BYTES = 200_000_000;

  /** Operators leave this much of the disk to the owner. */
  private static final long KEPT_FOR_THE_OWNER_BYTES = 64L << 20;

  private static final int BLOCK_BYTES = 4096;

  private static final long LOOK_AT_DISK_EVERY_BYTES = 1 << 20;

  /** A folder's owner, and its size while its time stamp stays the same. */
  private record Entry(String account, FileTime modified, long bytes) {}

  private final DataFolder data;
  private final Map<Path, Entry> entries = new HashMap<>();

  /** At least what each has stored: deleting and packing show only when it is counted again. */
  private final Map<String, AtomicLong> atMost = new ConcurrentHashMap<>();

  DiskUse(DataFolder data) {
    this.data = data;
  }

  /** Refuses unless the person may store this many bytes more. */
  public record Require(long bytes) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) {
      work.requireRoom(bytes);
      return true;
    }
  }

  void require(Person by, long bytes) {
    data.requireRoom(DataFolder.BYTES_TO_START + bytes);
    Text problem = by.role() == Role.OWNER ? null : problem(by.account(), bytes);
    if (problem != null) {
      throw new Refusal(Refusal.Kind.STORAGE, problem);
    }
  }

  void add(Person by, long bytes) {
    if (by.role() == Role.OWNER) {
      return;
    }
    long now = counter(by.account()).addAndGet(bytes);
    if (now / LOOK_AT_DISK_EVERY_BYTES != (now - bytes) / LOOK_AT_DISK_EVERY_BYTES) {
      Text problem = problem(by.account(), 0);
      if (problem != null) {
        throw RunEnded.stopped(problem);
      }
    }
  }

  void addFolder(Person by, Path folder) {
    if (by.role() != Role.OWNER) {
      counter(by.account()).addAndGet(bytesOf(folder));
    }
  }

  private @Nullable Text problem(String account, long more) {
    AtomicLong used = counter(account);
    // The margin lets a run that is noticed late still end within the quota.
    long room = QUOTA_BYTES - 2 * LOOK_AT_DISK_EVERY_BYTES - more;
    if (used.get() > room) {
      used.set(count(account));
    }
    if (used.get() > room) {
      return more > LOOK_AT_DISK_EVERY_BYTES
          ? Text.of(
              "This would store about {0} MB. You have used {1} MB of your {2} MB. Make it smaller, or download and delete some of your runs.",
              megabytes(more), megabytes(used.get()), megabytes(QUOTA_BYTES))
          : Text.of(
              "Your runs have filled your {0} MB of disk. Download and delete some of them.",
              megabytes(QUOTA_BYTES));
    }
    return data.root().toFile().getUsableSpace() - more < KEPT_FOR_THE_OWNER_BYTES
        ? Text.of("The disk is nearly full, and the rest is kept for the owner.")
        : null;
  }

  private static long megabytes(long bytes) {
    return Math.round(bytes / 1e6);
  }

  private AtomicLong counter(String account) {
    AtomicLong known = atMost.get(account);
    if (known != null) {
      return known;
    }
    long counted = count(account);
    return atMost.computeIfAbsent(account, _ -> new AtomicLong(counted));
  }

  private synchronized long count(String account) {
    return countIn(data.runs(), RunFolder.RECORD, account)
        + countIn(data.root().resolve("studies"), "study.json", account);
  }

  private long countIn(Path parent, String record, String account) {
    long bytes = 0;
    for (String name : Objects.requireNonNullElse(parent.toFile().list(), new String[0])) {
      Path folder = parent.resolve(name);
      Entry entry = entries.get(folder);
      try {
        if (entry == null) {
          entry = new Entry(accountOf(folder.resolve(record)), FileTime.fromMillis(0), 0);
        }
        if (entry.account.equals(account)) {
          entry = measured(folder, entry);
          bytes += entry.bytes;
        }
        entries.put(folder, entry);
      } catch (IOException goneOrDamaged) {
        entries.remove(folder);
      }
    }
    return bytes;
  }

  private static String accountOf(Path record) throws IOException {
    JsonNode id = Json.MAPPER.readerFor(JsonNode.class).at("/owner/id").readValue(record.toFile());
    return Person.accountOf(id == null ? "" : id.asText());
  }

  private static Entry measured(Path folder, Entry known) throws IOException {
    FileTime modified = Files.getLastModifiedTime(folder);
    if (modified.equals(known.modified) && !Files.exists(folder.resolve(WriterLock.FILE))) {
      return known;
    }
    return new Entry(known.account, modified, bytesOf(folder));
  }

  private static long bytesOf(Path folder) {
    long bytes = BLOCK_BYTES;
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      bytes += Math.ceilDiv(file.length(), BLOCK_BYTES) * BLOCK_BYTES;
    }
    return bytes;
  }
}
