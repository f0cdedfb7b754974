package roverlab.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One declared setting, for whatever derives from the declaration.
 *
 * @param type its class, or for a list that of its items
 */
public record Field(
    RecordComponent component, Setting declared, Class<?> type, boolean list, boolean nullable) {
  private static final ClassValue<List<Field>> OF_RECORD =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> record) {
          return Arrays.stream(record.getRecordComponents()).map(Field::describe).toList();
        }
      };

  /** How a value is written. */
  public enum Form {
    NUMBER,
    WHOLE_NUMBER,
    BOOLEAN,
    STRING,
    CHOICE,
    RECORD,
    FAMILY,
    ANY
  }

  public static List<Field> of(Class<?> record) {
    return OF_RECORD.get(record);
  }

  private static Field describe(RecordComponent component) {
    boolean list = component.getType() == List.class;
    Class<?> type =
        list
            ? (Class<?>)
                ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0]
            : component.getType();
    Setting declared =
        Objects.requireNonNull(declarationOf(component), component + " lacks @Setting");
    boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    return new Field(component, declared, type, list, nullable);
  }

  /** The component's own declaration, or the one on an annotation that it has. */
  public static @Nullable Setting declarationOf(RecordComponent component) {
    return Arrays.stream(component.getAnnotations())
        .map(
            each ->
                each instanceof Setting own
                    ? own
                    : each.annotationType().getAnnotation(Setting.class))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  static Form formOf(Class<?> type) {
    if (type == double.class || type == Double.class) {
      return Form.NUMBER;
    } else if (type == int.class
        || type == Integer.class
        || type == long.class
        || type == Long.class) {
      return Form.WHOLE_NUMBER;
    } else if (type == boolean.class || type == Boolean.class) {
      return Form.BOOLEAN;
    } else if (type == String.class) {
      return Form.STRING;
    } else if (type.isEnum()) {
      return Form.CHOICE;
    } else if (type.isRecord()) {
      return Form.RECORD;
    }
    return type.isAnnotationPresent(OneOf.class) ? Form.FAMILY : Form.ANY;
  }

  public String name() {
    return component.getName();
  }

  public Form form() {
    return formOf(type);
  }

  public boolean required() {
    return !nullable && declared.initial().isEmpty();
  }

  /** The default as a plan file would give it. */
  public @Nullable JsonNode initial() {
    String initial = declared.initial();
    if (initial.isEmpty()) {
      return null;
    }
    boolean json =
        initial.startsWith("{")
            || initial.startsWith("[")
            || (form() != Form.STRING
                && form() != Form.CHOICE
                && form() != Form.RECORD
                && form() != Form.FAMILY);
    return json ? Json.parse(initial) : TextNode.valueOf(initial);
  }

  /** The words that a {@link Form#CHOICE} accepts. */
  public List<String> choices() {
    return Arrays.stream(type.getEnumConstants()).map(c -> Names.of((Enum<?>) c)).toList();
  }
}
