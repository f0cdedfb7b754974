package roverlab.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.store.DataFolder;
import roverlab.store.Durable;
import roverlab.store.RunRecord;

/** Who moved or stopped the robot, one JSON line each. Recording never waits for the disk. */
public final class AuditLog implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(AuditLog.class);
  private static final int FORMAT = 1;
  private static final int MAX_WAITING = 1000;
  private static final int TAIL_BYTES = 1 << 19;
  private static final Duration REPEATS_FOLDED = Duration.ofMinutes(1);

  private final DataFolder data;
  private final Path file;
  private final ExecutorService writer =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.MINUTES,
          new ArrayBlockingQueue<>(MAX_WAITING),
          Thread.ofPlatform().name("audit-log").daemon().factory(),
          (_, _) -> LOG.warn("An entry of the robot's log was not stored"));

  private final Set<@Nullable Person> didTheLatest = new HashSet<>();
  private @Nullable Text latest;
  private long latestSinceNanos;

  /**
   * One thing done.
   *
   * @param who null for the lab itself
   */
  public record Entry(int format, String at, @Nullable Person who, Text what) {}

  public AuditLog(DataFolder data) {
    this.data = data;
    file = data.root().resolve("audit.jsonl");
  }

  /** For what the lab did by itself. */
  public void record(Text what) {
    record(null, what);
  }

  /** The stop button has no rate limit, so pressing it again and again must not fill the disk. */
  public synchronized void record(@Nullable Person who, Text what) {
    long now = System.nanoTime();
    if (!what.equals(latest) || now - latestSinceNanos > REPEATS_FOLDED.toNanos()) {
      latest = what;
      latestSinceNanos = now;
      didTheLatest.clear();
    }
    if (didTheLatest.add(who)) {
      Entry entry = new Entry(FORMAT, RunRecord.timeNow(), who, what);
      writer.execute(() -> append(entry));
    }
  }

  /** The latest stored entries, newest first; a torn line is passed over. */
  public List<Entry> recent(int limit) throws IOException {
    if (!Files.isRegularFile(file)) {
      return List.of();
    }
    try (RandomAccessFile log = new RandomAccessFile(file.toFile(), "r")) {
      long length = log.length();
      byte[] tail = new byte[(int) Math.min(length, TAIL_BYTES)];
      log.seek(length - tail.length);
      log.readFully(tail);
      return new String(tail, UTF_8)
          .lines().toList().reversed().stream().flatMap(AuditLog::parse).limit(limit).toList();
    }
  }

  /** Waits for what is still being written. */
  @Override
  public void close() {
    writer.close();
  }

  private static Stream<Entry> parse(String line) {
    try {
      Entry entry = Json.MAPPER.readValue(line, Entry.class);
      return Stream.ofNullable(entry)
          .filter(read -> read.format() == FORMAT && read.at() != null && read.what() != null);
    } catch (JsonProcessingException e) {
      return Stream.empty();
    }
  }

  private void append(Entry entry) {
    String line = Json.write(entry);
    try {
      Durable.createFolders(data.root());
      try (RandomAccessFile log = new RandomAccessFile(file.toFile(), "rw")) {
        log.seek(Math.max(0, log.length() - 1));
        int last = log.read();
        boolean torn = last >= 0 && last != '\n';
        log.write(((torn ? "\n" : "") + line + "\n").getBytes(UTF_8));
        log.getFD().sync();
      }
      Durable.sync(data.root());
    } catch (IOException e) {
      LOG.warn("The robot's log cannot be written ({}): {}", e, line);
    }
  }
}
