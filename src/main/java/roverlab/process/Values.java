package roverlab.process;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import roverlab.core.RunEnded;
import roverlab.settings.Json;

/** Values as they cross a {@link Link}: bytes as they are, and the rest as JSON. */
public final class Values {
  private static final ObjectMapper MAPPER =
      Json.MAPPER
          .copy()
          .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .registerModule(
              new SimpleModule()
                  .addDeserializer(double.class, new NullAsNaN())
                  .addSerializer(RunEnded.class, new EndWriter())
                  .addDeserializer(RunEnded.class, new EndReader()));

  private Values() {}

  public static byte[] encode(@Nullable Object value) {
    try {
      return value instanceof byte[] bytes
          ? bytes
          : value == null ? new byte[0] : MAPPER.writeValueAsBytes(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static @Nullable Object decode(byte[] bytes, Type type) {
    JavaType wanted = MAPPER.constructType(type);
    try {
      return wanted.hasRawClass(byte[].class)
          ? bytes
          : bytes.length == 0 ? null : MAPPER.readValue(bytes, wanted);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** JSON has no NaN, which is written as null. */
  private static final class NullAsNaN extends JsonDeserializer<Double> {
    @Override
    public Double deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return in.getDoubleValue();
    }

    @Override
    public Double getNullValue(DeserializationContext context) {
      return Double.NaN;
    }
  }

  private static final class EndWriter extends JsonSerializer<RunEnded> {
    @Override
    public void serialize(RunEnded end, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      provider.defaultSerializeValue(Failure.of(end), out);
    }
  }

  private static final class EndReader extends JsonDeserializer<RunEnded> {
    @Override
    public RunEnded deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return (RunEnded) context.readValue(in, Failure.class).thrown();
    }
  }
}
