package roverlab.study.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.AbstractList;
import roverlab.study.statistics.RunRow;

/** One arm's rows, left on disk until asked for. As JSON they are copied without being parsed. */
final class StoredRows extends AbstractList<RunRow> implements JsonSerializable {
  private final Path file;
  private final long[] starts;
  private final int[] lines;

  StoredRows(Path file, long[] starts, int[] lines) {
    this.file = file;
    this.starts = starts;
    this.lines = lines;
  }

  @Override
  public int size() {
    return lines.length;
  }

  @Override
  public RunRow get(int index) {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      return RowFile.decode(read(in, lines[index]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void serialize(JsonGenerator json, SerializerProvider provider) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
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

  private byte[] read(RandomAccessFile in, int line) throws IOException {
    byte[] bytes = new byte[(int) (starts[line + 1] - starts[line] - 1)];
    in.seek(starts[line]);
    in.readFully(bytes);
    return bytes;
  }
}
