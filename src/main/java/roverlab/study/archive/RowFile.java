package roverlab.study.archive;

import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import roverlab.settings.Json;
import roverlab.store.Completeness;
import roverlab.store.LineReader;
import roverlab.store.Status;
import roverlab.study.plan.Design;
import roverlab.study.statistics.RunRow;

/**
 * A study's {@code runs.jsonl}: one line for each run. It remembers where each line is, not what it
 * says. Its owner lets one thread use it at a time.
 */
final class RowFile {
  private static final ObjectReader READER =
      Json.MAPPER.readerFor(RunRow.class).with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final StudyFolder folder;
  private final String edition;
  private final Design design;
  private final BitSet unfinished = new BitSet();

  /** Each line's {@link Design#number}. */
  private int[] numbers = new int[16];

  /** Line n runs from {@code starts[n]} to the line break before {@code starts[n + 1]}. */
  private long[] starts = new long[17];

  private int lines;
  private @Nullable OutputStream out;

  RowFile(StudyFolder folder, String edition, Design design) {
    this.folder = folder;
    this.edition = edition;
    this.design = design;
  }

  static RunRow decode(byte[] line) throws IOException {
    RunRow row = READER.readValue(line);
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
    try (RandomAccessFile in = folder.openRows(edition);
        LineReader reader =
            new LineReader(
                Channels.newInputStream(in.getChannel().position(bytes())),
                32_768 + 64 * design.mostBins())) {
      for (byte[] line = reader.next(); line != null; line = reader.next()) {
        RunRow row = decode(line);
        if (!accept.test(row)) {
          return;
        }
        note(row, line);
      }
    }
  }

  void append(EncodedRow encoded) throws IOException {
    if (out == null) {
      FileChannel channel = FileChannel.open(folder.rows(), WRITE);
      out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
      channel.truncate(bytes()).position(bytes());
    }
    out.write(encoded.line);
    out.write('\n');
    note(encoded.row(), encoded.line);
  }

  void flush() {
    try {
      if (out != null) {
        out.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void stopWriting() throws IOException {
    try (OutputStream _ = out) {
      out = null;
    }
  }

  /** The rows so far of each arm. */
  StoredRows[] byArm() {
    IntStream.Builder[] own = new IntStream.Builder[design.arms().size()];
    Arrays.setAll(own, _ -> IntStream.builder());
    for (int line = 0; line < lines; line++) {
      own[numbers[line] % own.length].add(line);
    }
    return Arrays.stream(own).map(each -> rows(each.build())).toArray(StoredRows[]::new);
  }

  /** Whether it has only finished runs, in the order of their numbers. */
  boolean isTidy() {
    return unfinished.isEmpty()
        && IntStream.range(1, lines).allMatch(line -> numbers[line - 1] < numbers[line]);
  }

  /** The rows that it would have if it were tidy. */
  StoredRows tidied() {
    int[] byNumber = new int[design.runs()];
    Arrays.fill(byNumber, -1);
    for (int line = lines - 1; line >= 0; line--) {
      if (!unfinished.get(line)) {
        byNumber[numbers[line]] = line;
      }
    }
    return rows(Arrays.stream(byNumber).filter(line -> line >= 0));
  }

  private StoredRows rows(IntStream which) {
    return new StoredRows(folder, edition, starts, which.toArray());
  }

  private void note(RunRow row, byte[] line) {
    if (lines == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * lines);
      starts = Arrays.copyOf(starts, 2 * lines + 1);
    }
    numbers[lines] = design.number(row.arm(), row.repeat());
    unfinished.set(lines, row.status() != Status.FINISHED);
    starts[lines + 1] = starts[lines] + line.length + 1;
    lines++;
  }
}
