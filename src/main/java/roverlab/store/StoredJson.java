package roverlab.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.settings.Json;

/** Reads the lab's own JSON files, which may have been damaged, edited or made elsewhere. */
public final class StoredJson {
  private StoredJson() {}

  /** Fails unless the file holds a whole value of this type. */
  public static <T> T read(Path file, long maxBytes, Class<T> type) throws IOException {
    return whole(Json.MAPPER.readValue(within(file, maxBytes), type));
  }

  /**
   * The same for a record that carries {@code format}.
   *
   * @param newer words the refusal of a later format, given its number
   */
  public static <T> T readRecord(Path file, long maxBytes, Class<T> type, IntFunction<Text> newer)
      throws IOException {
    File stored = within(file, maxBytes);
    int format =
        whole(Json.MAPPER.readerFor(JsonNode.class).at("/format").<JsonNode>readValue(stored))
            .asInt();
    if (format > RunRecord.FORMAT) {
      throw new Refusal(Refusal.Kind.DAMAGED, newer.apply(format));
    } else if (format < 1) {
      throw new IOException("no format");
    }
    return whole(
        Json.MAPPER.readerFor(type).withAttribute(File.class, stored).<T>readValue(stored));
  }

  /** The file, unless it is too large to read. */
  public static File within(Path file, long maxBytes) throws IOException {
    if (Files.size(file) > maxBytes) {
      throw new IOException("too large");
    }
    return file.toFile();
  }

  private static <T> T whole(@Nullable T value) throws IOException {
    if (value == null || !Completeness.isComplete(value)) {
      throw new IOException("empty or incomplete");
    }
    return value;
  }
}
