package roverlab.study.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import roverlab.study.statistics.RunRow;

/**
 * Some of a study's rows, left on disk until asked for. As JSON they are copied without being
 * parsed.
 */
final class StoredRows extends AbstractList<RunRow> implements JsonSerializable {
  private static final int BYTES_AHEAD = 1 << 16;

  private final StudyFolder folder;
  private final String edition;
  private final long[] starts;
  private final int[] lines;

  StoredRows(StudyFolder folder, String edition, long[] starts, int[] lines) {
    this.folder = folder;
    this.edition = edition;
    this.starts = starts;
    this.lines = lines;
  }

  @Override
  public int size() {
    return lines.length;
  }

  @Override
  public RunRow get(int index) {
    try (RandomAccessFile in = folder.openRows(edition)) {
      return RowFile.decode(read(in, lines[index]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads ahead, since opening the file for each row would take longer than parsing it. */
  @Override
  public Iterator<RunRow> iterator() {
    return new Iterator<>() {
      private final Deque<byte[]> ahead = new ArrayDeque<>();
      private int unread;

      @Override
      public boolean hasNext() {
        return !ahead.isEmpty() || unread < lines.length;
      }

      @Override
      public RunRow next() {
        try {
          if (ahead.isEmpty()) {
            readAhead();
          }
          return RowFile.decode(ahead.remove());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      private void readAhead() throws IOException {
        try (RandomAccessFile in = folder.openRows(edition)) {
          for (int bytes = 0;
              unread < lines.length && bytes < BYTES_AHEAD;
              bytes += ahead.getLast().length) {
            ahead.add(read(in, lines[unread++]));
          }
        }
      }
    };
  }

  @Override
  public void serialize(JsonGenerator json, SerializerProvider provider) throws IOException {
    try (RandomAccessFile in = folder.openRows(edition)) {
      json.writeStartArray();
      for (int line : lines) {
        json.writeRawValue(new String(read(in, line), UTF_8));
      }
      json.writeEndArray();
    }
  }

  @Override
  public void serializeWithType(
      JsonGenerator json, SerializerProvider provider, TypeSerializer type) throws IOException {
    serialize(json, provider);
  }

  void writeLines(OutputStream out) throws IOException {
    try (RandomAccessFile in = folder.openRows(edition)) {
      for (int line : lines) {
        out.write(read(in, line));
        out.write('\n');
      }
    }
  }

  private byte[] read(RandomAccessFile in, int line) throws IOException {
    byte[] bytes = new byte[(int) (starts[line + 1] - starts[line] - 1)];
    in.seek(starts[line]);
    in.readFully(bytes);
    return bytes;
  }
}
