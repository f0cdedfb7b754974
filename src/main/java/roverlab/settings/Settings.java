package roverlab.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns JSON into checked settings records, and back. */
public final class Settings {
  /** The key that picks a member of a {@link OneOf} family. */
  public static final String TYPE = "type";

  private Settings() {}

  /** Fills in defaults and checks ranges. A number may come as text, as it does from a form. */
  public static <T> T read(Class<T> type, JsonNode json) {
    return type.cast(SettingsReader.object(type, json));
  }

  public static <T> T read(Class<T> type, String json) {
    return read(type, Json.parse(json));
  }

  /** With nothing set; or the first preset, for a record that has presets. */
  public static <T> T defaults(Class<T> type) {
    List<String> presets = presetNames(type);
    return read(
        type,
        presets.isEmpty() ? Json.MAPPER.createObjectNode() : preset(type, presets.getFirst()));
  }

  /** See {@link ReadyMade}. */
  public static List<String> presetNames(Class<?> member) {
    ReadyMade presets = member.getAnnotation(ReadyMade.class);
    return presets == null ? List.of() : List.of(presets.names());
  }

  /** One of {@link #presetNames}, as its file has it. */
  public static ObjectNode preset(Class<?> member, String name) {
    String folder = Objects.requireNonNull(member.getAnnotation(ReadyMade.class)).folder();
    try (InputStream in = member.getResourceAsStream("/" + folder + "/" + name + ".json")) {
      return (ObjectNode) Json.parse(Objects.requireNonNull(in).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every value that is set, defaults included, in the form that {@link #read} takes. */
  public static ObjectNode write(Object settings) {
    return write(settings, _ -> true);
  }

  /** The same, with only the settings that {@code kept} accepts, at any depth. */
  public static ObjectNode write(Object settings, Predicate<Setting> kept) {
    ObjectNode json = Json.MAPPER.createObjectNode();
    Kind kind = settings.getClass().getAnnotation(Kind.class);
    if (kind != null) {
      json.put(TYPE, kind.type());
    }
    for (Field field : Field.of(settings.getClass())) {
      Object value = valueOf(field, settings);
      Setting declared = field.declared();
      if (value instanceof List<?> items && items.isEmpty() && !declared.orWord().isEmpty()) {
        json.put(field.name(), declared.orWord());
      } else if (value != null && kept.test(declared)) {
        json.set(field.name(), writeValue(value, kept));
      }
    }
    return json;
  }

  /** The members of a {@link OneOf} family, in the order offered. */
  public static List<Class<? extends Record>> members(Class<?> family) {
    return List.of(Objects.requireNonNull(family.getAnnotation(OneOf.class)).value());
  }

  public static List<Class<? extends Record>> offered(Class<?> family) {
    return members(family).stream().filter(member -> kindOf(member).offered()).toList();
  }

  public static Kind kindOf(Class<?> member) {
    return Objects.requireNonNull(member.getAnnotation(Kind.class));
  }

  /** The value of {@code "type"} that picks this member. */
  public static String typeOf(Class<?> member) {
    return kindOf(member).type();
  }

  /** Empty for a type that this program lacks, as in a run imported from another lab. */
  public static Optional<Class<? extends Record>> member(Class<?> family, String type) {
    return members(family).stream().filter(member -> typeOf(member).equals(type)).findFirst();
  }

  private static @Nullable Object valueOf(Field field, Object settings) {
    try {
      return field.component().getAccessor().invoke(settings);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Settings records must be public", e);
    }
  }

  private static JsonNode writeValue(Object value, Predicate<Setting> kept) {
    return switch (value) {
      case Enum<?> choice -> TextNode.valueOf(Names.of(choice));
      case Record nested -> write(nested, kept);
      case List<?> items -> {
        ArrayNode array = Json.MAPPER.createArrayNode();
        items.forEach(item -> array.add(writeValue(item, kept)));
        yield array;
      }
      default -> Json.MAPPER.valueToTree(value);
    };
  }
}
