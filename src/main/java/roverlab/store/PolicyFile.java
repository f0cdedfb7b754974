package roverlab.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Policy;
import roverlab.core.Readings;
import roverlab.core.Shape;
import roverlab.settings.Json;

/** A run's {@code policy.json}, read and written one part at a time, since each may be large. */
public final class PolicyFile {
  private static final long MAX_BYTES = 128L << 20;

  /** A part of {@link Learned}. */
  public record LastReadings(Map<String, Number> sensors, @Nullable Map<String, Integer> levels) {}

  private final RunFolder folder;
  private final Path file;

  PolicyFile(RunFolder folder) {
    this.folder = folder;
    this.file = folder.path().resolve(RunFolder.POLICY);
  }

  /** Null if the learner began with nothing. */
  public @Nullable Policy start() {
    return read("start", Policy.class);
  }

  /** Null until the run has ended in order. */
  public @Nullable Learned end() {
    return read("end", Learned.class);
  }

  /** The readings that ended the run, without the policy that is stored beside them. */
  public @Nullable Readings lastReadings(Shape shape) throws IOException {
    LastReadings last = read("end", LastReadings.class);
    return last == null ? null : new StepCodec(shape).readings(last.sensors, last.levels);
  }

  /** In the order of their steps; the last is of the run's end. Older runs have none. */
  public List<PolicyHistory.Snapshot> snapshots() {
    PolicyHistory.Snapshot[] stored = read("snapshots", PolicyHistory.Snapshot[].class);
    return stored == null ? List.of() : List.of(stored);
  }

  private <T> @Nullable T read(String key, Class<T> type) {
    try (JsonParser in = openAt(key)) {
      T part = in.hasToken(JsonToken.END_OBJECT) ? null : Json.MAPPER.readValue(in, type);
      if (part != null && !Completeness.isComplete(part)) {
        throw new IOException("incomplete");
      }
      return part;
    } catch (NoSuchFileException e) {
      if (!Files.exists(folder.path())) {
        throw RunFolder.missing(folder.id());
      }
      return null;
    } catch (IOException e) {
      throw folder.unreadable(RunFolder.POLICY);
    }
  }

  /** A parser at the key's value, or at the file's end if there is no such key. */
  private JsonParser openAt(String key) throws IOException {
    JsonParser in = Json.MAPPER.createParser(StoredJson.within(file, MAX_BYTES));
    try {
      if (in.nextToken() != JsonToken.START_OBJECT) {
        throw new IOException("not an object");
      }
      for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
        in.nextToken();
        if (name.equals(key)) {
          break;
        }
        in.skipChildren();
      }
      return in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  void writeStart(Policy start) throws IOException {
    Durable.replaceJson(file, Map.of("start", start));
  }

  /** Adds the end to the start that is there. */
  void writeEnd(PolicyHistory history, @Nullable Learned end) throws IOException {
    Durable.replace(
        file,
        bytes -> {
          try (JsonGenerator out = Json.MAPPER.createGenerator(bytes)) {
            out.writeStartObject();
            out.writeObjectField("snapshots", history.snapshots());
            out.writeFieldName("start");
            copyStart(out);
            out.writeObjectField("end", end);
            out.writeEndObject();
          }
        });
  }

  private void copyStart(JsonGenerator out) throws IOException {
    if (!Files.exists(file)) {
      out.writeNull();
      return;
    }
    try (JsonParser in = openAt("start")) {
      out.copyCurrentStructure(in);
    }
  }
}
