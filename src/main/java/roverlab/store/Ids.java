package roverlab.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The ids of the entries in one folder, such as {@code 000042-9f3a61}. A counter orders them, as a
 * Pi has no battery clock; the random part keeps apart the ids of different labs.
 */
public final class Ids {
  /** The order of a {@link Listing}. */
  public static final Comparator<String> NEWEST_FIRST =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()).reversed();

  private static final Pattern ID = Pattern.compile("\\d{6,12}-[0-9a-f]{6}");
  private static final int SUFFIX_LENGTH = "-9f3a61".length();

  /** A process cannot hold two locks on one file, so its threads take turns first. */
  private static final Object COUNTING = new Object();

  /** A folder's entries: ids newest first, and the names that are not ids. */
  public record Listing(List<String> ids, List<String> foreign) {}

  private record Cached(FileTime modified, Listing listing) {}

  private final Path folder;
  private volatile @Nullable Cached cached;
  private boolean counterChecked;

  public Ids(Path folder) {
    this.folder = folder;
  }

  /** Whether it is well formed, and so safe as a file name. */
  public static boolean isId(String text) {
    return ID.matcher(text).matches();
  }

  public String next() throws IOException {
    String number = Long.toString(count(last -> last + 1));
    String random = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt()).substring(2);
    return "0".repeat(Math.max(0, 6 - number.length())) + number + "-" + random;
  }

  /** Makes every later id newer than this one, which came from another lab. */
  public void skipPast(String id) throws IOException {
    count(last -> Math.max(last, numberOf(id)));
  }

  /** Call after adding or removing an entry: a folder's time stamp is too coarse to rely on. */
  public synchronized void changed() {
    cached = null;
  }

  public synchronized Listing list() throws IOException {
    try {
      FileTime modified = Files.getLastModifiedTime(folder);
      Cached known = cached;
      if (known == null || !known.modified.equals(modified)) {
        known = new Cached(modified, scan());
        cached = known;
      }
      return known.listing;
    } catch (NoSuchFileException e) {
      return new Listing(List.of(), List.of());
    }
  }

  private Listing scan() throws IOException {
    List<String> ids = new ArrayList<>();
    List<String> foreign = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = entry.getFileName().toString();
        (isId(name) ? ids : foreign).add(name);
      }
    }
    ids.sort(NEWEST_FIRST);
    foreign.sort(Comparator.naturalOrder());
    return new Listing(List.copyOf(ids), List.copyOf(foreign));
  }

  /** The counter is not synced: after a power cut it is checked against the entries instead. */
  private long count(LongUnaryOperator advance) throws IOException {
    Durable.createFolders(folder);
    Path counter = folder.resolveSibling("." + folder.getFileName() + "-counter");
    synchronized (COUNTING) {
      try (FileChannel channel = FileChannel.open(counter, CREATE, READ, WRITE)) {
        channel.lock();
        ByteBuffer bytes = ByteBuffer.allocate(12);
        String stored = new String(bytes.array(), 0, Math.max(0, channel.read(bytes, 0)), US_ASCII);
        long last = stored.matches("\\d+") ? Long.parseLong(stored) : 0;
        if (!counterChecked || last == 0) {
          last = Math.max(last, list().ids().stream().findFirst().map(Ids::numberOf).orElse(0L));
          counterChecked = true;
        }
        long next = advance.applyAsLong(last);
        channel.truncate(channel.write(ByteBuffer.wrap(Long.toString(next).getBytes(US_ASCII)), 0));
        return next;
      }
    }
  }

  private static long numberOf(String id) {
    return Long.parseLong(id, 0, id.length() - SUFFIX_LENGTH, 10);
  }
}
