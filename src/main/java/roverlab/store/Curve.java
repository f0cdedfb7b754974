package roverlab.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import roverlab.settings.Json;

/**
 * A learning curve as read from JSON. A long one stays in its record's file until a point is asked
 * for, and is copied from there into a reply, so that a record is light however long its run was.
 */
final class Curve extends AbstractList<Double> implements RandomAccess, JsonSerializable {
  private static final int MOST_POINTS_HELD = 1024;

  /** Where the points stand. */
  private record Source(File file, String pointer) {
    JsonParser open() throws IOException {
      JsonParser in =
          new FilteringParserDelegate(
              Json.MAPPER.createParser(file),
              new JsonPointerBasedFilter(pointer),
              TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
              false);
      in.nextToken();
      return in;
    }
  }

  private final int size;
  private final @Nullable Source source;
  private volatile double @Nullable [] points;

  private Curve(int size, @Nullable Source source, double @Nullable [] points) {
    this.size = size;
    this.source = source;
    this.points = points;
  }

  /** Leaves a long curve where it is if the attribute {@code File.class} names the file. */
  static final class Reader extends JsonDeserializer<List<Double>> {
    @Override
    public List<Double> deserialize(JsonParser in, DeserializationContext context)
        throws IOException {
      Source source =
          context.getAttribute(File.class) instanceof File file
              ? new Source(file, in.getParsingContext().pathAsPointer().toString())
              : null;
      return read(in, source);
    }
  }

  private static Curve read(JsonParser in, @Nullable Source source) throws IOException {
    if (!in.isExpectedStartArrayToken()) {
      throw new IOException("a curve is not a list");
    }
    DoubleStream.Builder points = DoubleStream.builder();
    int size = 0;
    for (; in.nextToken() != JsonToken.END_ARRAY; size++) {
      double point = in.getDoubleValue();
      if (source == null || size < MOST_POINTS_HELD) {
        points.add(point);
      }
    }
    return source == null || size <= MOST_POINTS_HELD
        ? new Curve(size, null, points.build().toArray())
        : new Curve(size, source, null);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Double get(int index) {
    double[] held = points;
    if (held == null) {
      try (JsonParser in = Objects.requireNonNull(source).open()) {
        held = Objects.requireNonNull(read(in, null).points);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      points = held;
    }
    return held[index];
  }

  @Override
  public void serialize(JsonGenerator out, SerializerProvider provider) throws IOException {
    double[] held = points;
    if (held != null) {
      out.writeArray(held, 0, held.length);
      return;
    }
    try (JsonParser in = Objects.requireNonNull(source).open()) {
      out.copyCurrentStructure(in);
    }
  }

  @Override
  public void serializeWithType(JsonGenerator out, SerializerProvider provider, TypeSerializer type)
      throws IOException {
    serialize(out, provider);
  }
}
