package roverlab.study.archive;

import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.settings.Json;
import roverlab.store.Completeness;
import roverlab.store.LineReader;
import roverlab.study.statistics.RunRow;

/**
 * A study's {@code runs.jsonl}: one line for each run, only ever added to. It remembers where each
 * line is, not what it says. Its owner lets one thread use it at a time.
 */
public final class RowFile {
  private static final ObjectWriter WRITER = Json.MAPPER.writerFor(RunRow.class);

  /** A row with its line, made beforehand so that threads need not wait for each other to. */
  public static final class Encoded {
    final RunRow row;
    private final byte[] line;

    public Encoded(RunRow row) {
      this.row = row;
      try {
        line = WRITER.writeValueAsBytes(row);
      } catch (JsonProcessingException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private final Path file;
  private final int maxLineBytes;
  private int[] arms = new int[16];

  /** Line n runs from {@code starts[n]} to the line break before {@code starts[n + 1]}. */
  private long[] starts = new long[17];

  private int lines;
  private @Nullable OutputStream out;

  RowFile(Path file, int mostBins) {
    this.file = file;
    maxLineBytes = 16_384 + 64 * mostBins;
  }

  static RunRow decode(byte[] line) throws IOException {
    RunRow row =
        Json.MAPPER
            .readerFor(RunRow.class)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .readValue(line);
    if (!Completeness.isComplete(row)) {
      throw new IOException("not a run's row");
    }
    return row;
  }

  int lines() {
    return lines;
  }

  long bytes() {
    return starts[lines];
  }

  /** Reads on, up to the first line that is torn or damaged, or that {@code accept} turns down. */
  void readNew(Predicate<RunRow> accept) throws IOException {
    if (out != null) {
      return;
    }
    try (FileChannel channel = FileChannel.open(file);
        LineReader reader =
            new LineReader(Channels.newInputStream(channel.position(bytes())), maxLineBytes)) {
      for (byte[] line = reader.next(); line != null; line = reader.next()) {
        RunRow row = decode(line);
        if (!accept.test(row)) {
          return;
        }
        note(row, line);
      }
    }
  }

  void append(Encoded encoded) throws IOException {
    if (out == null) {
      FileChannel channel = FileChannel.open(file, WRITE);
      out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
      channel.truncate(bytes()).position(bytes());
    }
    out.write(encoded.line);
    out.write('\n');
    note(encoded.row, encoded.line);
  }

  void flush() throws IOException {
    if (out != null) {
      out.flush();
    }
  }

  void stopWriting() throws IOException {
    try (OutputStream _ = out) {
      out = null;
    }
  }

  /** The rows so far of each arm. */
  StoredRows[] byArm(int armCount) {
    IntStream.Builder[] numbers = new IntStream.Builder[armCount];
    Arrays.setAll(numbers, _ -> IntStream.builder());
    for (int line = 0; line < lines; line++) {
      numbers[arms[line]].add(line);
    }
    return Arrays.stream(numbers)
        .map(own -> new StoredRows(file, starts, own.build().toArray()))
        .toArray(StoredRows[]::new);
  }

  private void note(RunRow row, byte[] line) {
    if (lines == arms.length) {
      arms = Arrays.copyOf(arms, 2 * lines);
      starts = Arrays.copyOf(starts, 2 * lines + 1);
    }
    arms[lines] = row.arm();
    starts[lines + 1] = starts[lines] + line.length + 1;
    lines++;
  }
}
